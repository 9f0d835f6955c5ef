import { call, t } from '#renderer/lib'
import { toast } from '#renderer/ui'
import type { PendingItem, PendingRef, Rejection, Saved } from '#shared/changes'
import { attempt, failure, unwrap, type Result } from '#shared/problems'
import { chosenIn, declinedIn } from './hunks.ts'
import { refOf, useApprovals } from './store.ts'
import { offerUndo } from './undo.ts'

export function confirmApproval(profile: string, saved: Saved): void {
  if (saved.status === 'unchanged') toast(t('approvals.alreadySo'))
  else offerUndo(profile, saved, t('approvals.approved', { count: 1 }))
}

/** Saves only the hunks that are ticked. What would need a further answer from the user is left waiting. */
async function approveChosen(item: PendingItem): Promise<Saved> {
  const detail = await call('inbox.detail', refOf(item))
  const { texts: files, isOutdated } = chosenIn(detail, declinedIn(item))
  if (isOutdated || !detail.preview) throw failure('choiceNeedsReview', { id: item.id })
  const saved = await call('inbox.approveRevised', { ...refOf(item), basis: detail.preview.basis, files })
  if (saved.status === 'warning') throw failure('choiceNeedsReview', { id: item.id })
  return saved
}

/** Applies each item only if its effect still matches what was shown, and throws if any was not applied. */
export async function approveItems(items: PendingItem[]): Promise<void> {
  const oldestFirst = items.toSorted((a, b) => a.createdAt - b.createdAt)
  const results: Result<Saved>[] = []
  const whole: PendingItem[] = []
  async function approveWhole() {
    const batch = whole.splice(0).map((item) => ({ ...refOf(item), digest: item.digest ?? '' }))
    if (batch.length > 0) results.push(...(await call('inbox.approve', { items: batch })))
  }
  for (const item of oldestFirst) {
    if (declinedIn(item)) {
      await approveWhole()
      results.push(await attempt(() => approveChosen(item)))
    } else whole.push(item)
  }
  await approveWhole()

  const [item] = items
  const [only] = results
  if (item && only && results.length === 1) {
    confirmApproval(item.profile, unwrap(only))
    return
  }

  const failed = results.flatMap((result) => (result.ok ? [] : [result.problem]))
  const [cause] = failed
  if (cause)
    throw failure('someNotApplied', { applied: results.length - failed.length, failed: failed.length, cause })
  toast(t('approvals.approved', { count: results.length }))
}

let rejecting: Promise<Rejection[]> | undefined

export async function rejectItems(items: PendingRef[]): Promise<void> {
  const lastRejected = await (rejecting = call('inbox.reject', { items: items.map(refOf) }))
  if (lastRejected.length === 0) throw failure('pendingGone', { id: items.map(({ id }) => id).join(', ') })
  useApprovals.setState({ lastRejected })
  toast(t('approvals.rejected', { count: lastRejected.length }), {
    label: t('approvals.takeBack'),
    run: () => takeBack(lastRejected),
  })
}

/** An item can leave the list before its rejection is answered, and the one before it is not what is meant. */
export async function takeBackLast(): Promise<void> {
  await Promise.allSettled([rejecting])
  await takeBack(useApprovals.getState().lastRejected)
}

export async function takeBack(rejections: Rejection[]): Promise<void> {
  if (rejections.length === 0) return
  const keyOf = ({ profile, id }: Rejection) => `${profile}/${id}`
  const taken = new Set(rejections.map(keyOf))
  useApprovals.setState(({ lastRejected }) => ({
    lastRejected: lastRejected.filter((rejection) => !taken.has(keyOf(rejection))),
  }))
  if (rejections.length > 1) toast(t('approvals.takingBack', { count: rejections.length }))
  await call('inbox.takeBack', { items: rejections.map(({ profile, id }) => ({ profile, id })) })
  toast(t('approvals.tookBack', { count: rejections.length }))
}
