// Approving and rejecting.
import { posix } from 'node:path'
import { loadSettings, ownPath, withLocks, type FileEdit, type Profile } from '#core/config'
import { encodeText, exists, moveFile, removeFile, sameState, writeAtomically } from '#core/platform'
import { moveIn, rewritten } from '#core/skills'
import type { Rejection, Saved, Subsystem } from '#shared/changes'
import { parseEntries } from '#shared/memory'
import { failure, Failure, phrase } from '#shared/problems'
import type { Step } from './change.ts'
import { commit } from './commit.ts'
import { diskReader } from './disk.ts'
import { writeAsUser } from './gate.ts'
import { inBatches } from './in-batches.ts'
import { findRecord } from './inbox.ts'
import { plan, refusalOf, type Plan } from './plan.ts'
import { digestOf, previewOf } from './preview.ts'
import { readQueue, type PendingRecord } from './queue.ts'
import { recordChecker } from './record-checks.ts'
import { stepFor } from './record/outside.ts'
import { causeOfPending, markReceipts } from './record/receipts.ts'
import { addRejections, dropRejection, rejectedRecord, storedRejections } from './record/rejections.ts'
import { recover, tryRecover } from './recover.ts'
import { summarize } from './summary.ts'

async function prepare(profile: Profile, subsystem: Subsystem, id: string) {
  await recover(profile)
  const record = await findRecord(profile, subsystem, id)
  if (record.problem) throw new Failure(record.problem)
  const settings = await loadSettings(profile)
  // The defaults would stand in for the user's guard, limits and folders.
  if (settings.broken) throw new Failure(settings.broken)
  const expected = await diskReader(
    profile,
    settings,
  )(record.change)
    .then(async (disk) => {
      await recordChecker(profile, settings)(record, disk)
      return plan(record.change, disk)
    })
    .catch(async (error: unknown) => {
      // Another approver may just have applied it, which is the real reason that it no longer fits.
      await findRecord(profile, subsystem, id)
      throw error
    })
  const origin = { actor: record.actor, cause: await causeOfPending(profile, id), pending: record }
  return { change: record.change, settings, expected, origin }
}

/** With `digest`, the write has exactly the effect that was shown, or none. */
export async function approve(
  profile: Profile,
  subsystem: Subsystem,
  id: string,
  digest?: string,
): Promise<Saved> {
  const { change, settings, expected, origin } = await prepare(profile, subsystem, id)
  const check = (planned: Plan) => {
    const refusal = refusalOf(planned)
    if (refusal) throw new Failure(refusal)
    const differs = digest !== undefined && planned.files.length > 0 && digestOf(planned) !== digest
    if (differs) throw failure('reviewOutdated')
  }
  const { changeId } = await commit(profile, settings, { change, expected, check, ...origin })
  if (changeId !== undefined) return { status: 'saved', changeId }
  await markReceipts(profile, id, 'unchanged')
  return { status: 'unchanged' }
}

export interface Revision {
  /** From the preview that the user edited. */
  basis: string
  /** For each file of that preview: its new text, false to leave the file alone, or true for as proposed. */
  files: (string | boolean)[]
  acknowledged?: boolean
}

/** Approves a write as the user has edited it. */
export async function approveRevised(
  profile: Profile,
  subsystem: Subsystem,
  id: string,
  revision: Revision,
): Promise<Saved> {
  const { expected, origin } = await prepare(profile, subsystem, id)
  if (previewOf(expected).basis !== revision.basis) throw failure('reviewOutdated')

  // A move is shown as one thing, and is made whole or not at all.
  const choiceFor = (index: number) =>
    moveIn(expected.files) ? revision.files[0] === true : (revision.files[index] ?? false)
  const edits = expected.files
    .map((edit, index) => revise(edit, choiceFor(index)))
    .filter(({ before, after }) => !sameState(before, after))
  if (edits.length === 0) throw failure('revisionEmpty')
  const skillEdits = edits.filter((edit) => edit.subsystem !== 'memory')
  const change: Step[] = edits.filter((edit) => edit.subsystem === 'memory').map(stepFor)
  if (skillEdits.length > 0) change.push({ kind: 'files', edits: skillEdits })

  const kept = summarize(skillEdits.length === expected.files.length ? expected.resolved : change)
  // A memory summary quotes the saved text, but a skill's only names the file.
  const isAsProposed = revision.files.every((choice) => choice === true)
  const summary = skillEdits.length === 0 || isAsProposed ? kept : phrase('changeRevised', { summary: kept })
  return writeAsUser(profile, change, {
    ...origin,
    summary,
    onFindings: revision.acknowledged ? 'accept' : 'ask',
  })
}

function revise(edit: FileEdit, choice: string | boolean): FileEdit {
  if (typeof choice === 'boolean') return choice ? edit : { ...edit, after: edit.before }
  if (edit.subsystem === 'memory') {
    if (!parseEntries(choice).every((entry) => entry.isWellFormed())) throw failure('textDamaged')
    return { ...edit, after: { bytes: encodeText(choice) } }
  }
  const file = posix.join(...edit.label.split('/').slice(1))
  return { ...edit, after: rewritten(file, edit.path, edit.before, choice) }
}

/** Rejections are rare and quick, so one lock keeps rejecting and taking back from crossing. */
const rejectionLock = (profile: Profile) => [ownPath(profile, 'rejections.lock')]

/** Where a rejected record stays that could not be read, and so could not be saved. No queue lists that name. */
const asidePath = (path: string, at: number, rejectionId: number) => `${path}.rejected-${at}-${rejectionId}`

/** Returns those that this call rejected. Each record is saved before it is removed. */
export function reject(profile: Profile, subsystem: Subsystem, ids: string[]): Promise<Rejection[]> {
  return withLocks(profile, rejectionLock(profile), async () => {
    await tryRecover(profile)
    const records = await readQueue(profile, subsystem, ids)
    const at = profile.host.now()
    const describe = ({ id, summary }: PendingRecord) => ({ at, subsystem, pendingId: id, summary })
    const saved = await addRejections(
      profile,
      records.map((record) => ({ ...describe(record), path: record.path, bytes: record.bytes })),
    )
    const rejections = await inBatches(records, async (record, index): Promise<Rejection[]> => {
      const id = saved[index] ?? 0
      const { path, unread } = record
      const claimed = await (unread ? moveFile(path, asidePath(path, at, id)) : removeFile(path))
      if (claimed) return [{ ...describe(record), id, profile: profile.id }]
      await dropRejection(profile, id)
      return []
    })
    return rejections.flat()
  })
}

/** Puts rejected records back in their queue, byte for byte. */
export function takeBack(profile: Profile, ...rejectionIds: number[]): Promise<void> {
  return withLocks(profile, rejectionLock(profile), async () => {
    await inBatches(rejectionIds, async (rejectionId) => {
      const record = await rejectedRecord(profile, rejectionId)
      if (!record) throw failure('rejectionGone')
      const { path, at, bytes } = record
      const isBack = (await exists(path)) || (await moveFile(asidePath(path, at, rejectionId), path))
      if (!isBack) await writeAtomically(path, bytes, { mode: 0o600 })
      await dropRejection(profile, rejectionId)
    })
  })
}

export async function listRejections(profile: Profile): Promise<Rejection[]> {
  return (await storedRejections(profile)).map((rejection) => ({ ...rejection, profile: profile.id }))
}
