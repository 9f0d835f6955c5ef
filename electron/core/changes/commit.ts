import { withLocks, type FileEdit, type Profile, type Settings } from '#core/config'
import { exists, removeFile, sha256 } from '#core/platform'
import { attempt, failure } from '#shared/problems'
import { applyEdit, reversed } from './apply.ts'
import type { Change } from './change.ts'
import { diskReader } from './disk.ts'
import { followUp } from './follow-up.ts'
import { plan, type Plan } from './plan.ts'
import { closeChange, dropChange, openChange, openChanges } from './record/journal.ts'
import type { NewChange } from './record/rows.ts'
import { abandon, recover } from './recover.ts'
import { prepareBooks } from './skill-bookkeeping.ts'
import { summarize, targetOf } from './summary.ts'

export interface Commit extends Partial<Pick<NewChange, 'summary' | 'cause' | 'pending' | 'undoes'>> {
  change: Change
  /** The plan made without locks, which tells which locks to take. */
  expected: Plan
  actor: NewChange['actor']
  /** Sees the plan made under the locks, and throws to refuse it. */
  check(plan: Plan): void
  /** The user has seen the scan's warning, so flagged entries go into prefixes all the same. */
  acknowledged?: boolean
  /** It takes back what never came through the gate, so no counts or mirrors follow it. */
  putsBack?: boolean
}

export interface Committed {
  plan: Plan
  /** Absent if there was nothing left to change. */
  changeId?: number
}

/** The only code that writes memory and skills. */
export async function commit(profile: Profile, settings: Settings, request: Commit): Promise<Committed> {
  const locks = request.expected.files.map(({ lock }) => lock)
  if (!request.putsBack) await prepareBooks(profile, request.expected.files)
  for (;;) {
    const committed = await withLocks(profile, locks, async () => {
      const open = await openChanges(profile)
      const followsACrash = open.some(({ files }) => files.some(({ lock }) => locks.includes(lock)))
      return followsACrash ? undefined : commitLocked(profile, settings, request, locks)
    })
    if (committed) {
      const {
        isClosed,
        changeId: id,
        plan: { files },
      } = committed
      const { actor, undoes } = request
      if (isClosed && id !== undefined && !request.putsBack)
        await followUp(profile, settings, { id, files, actor, undoes })
      return committed
    }
    await recover(profile)
  }
}

async function commitLocked(
  profile: Profile,
  settings: Settings,
  request: Commit,
  locks: string[],
): Promise<Committed & { isClosed?: boolean }> {
  const { change, actor, cause, pending, undoes } = request
  const handled = () => failure('pendingGone', { id: pending?.id ?? '' })
  if (pending && !(await exists(pending.path))) throw handled()

  const planned = plan(change, await diskReader(profile, settings)(change))
  request.check(planned)
  const { files, resolved } = planned
  const unlocked = files.find(({ lock }) => !locks.includes(lock))
  if (unlocked) throw failure('fileChanged', { path: unlocked.path })
  if (files.length === 0) {
    if (pending && !(await removeFile(pending.path))) throw handled()
    return { plan: planned }
  }

  const summary = request.summary ?? summarize(resolved)
  const entry = {
    at: profile.host.now(),
    actor,
    summary,
    target: targetOf(resolved),
    files,
    cause,
    pending,
    undoes,
  }
  const accepted = request.acknowledged ? planned.flagged.map(({ entry: text }) => sha256(text)) : []
  const id = await openChange(profile, entry, accepted)

  // Removing the record is the claim: of several approvers and rejecters, one succeeds.
  const written: FileEdit[] = []
  let claimed = false
  try {
    claimed = !pending || (await removeFile(pending.path))
    if (!claimed) throw handled()
    for (const edit of files) {
      await applyEdit(edit)
      written.push(edit)
    }
  } catch (error) {
    for (const edit of written.toReversed()) await applyEdit(reversed(edit))
    await (claimed ? abandon(profile, { id, actor, files, pending }) : dropChange(profile, id))
    throw error
  }
  // The files are written. If the entry cannot be closed now, the next writer closes it.
  const { ok: isClosed } = await attempt(() => closeChange(profile, id))
  return { plan: planned, changeId: id, isClosed }
}
