// The queue as commands address it: by an id, or by `all` or `stale`.
import { editConfig, type Profile } from '#core/config'
import { isObsolete, type PendingItem, type Rejection, type Saved, type Subsystem } from '#shared/changes'
import { attempt, failure, problem as describe, type Result } from '#shared/problems'
import { approve, reject } from './decide.ts'
import { listPending } from './inbox.ts'
import { readQueue } from './queue.ts'

export interface Decision {
  id: string
  result: Result<Saved>
}

async function allIds(profile: Profile, subsystem: Subsystem): Promise<string[]> {
  return (await readQueue(profile, subsystem)).map(({ id }) => id)
}

/** One that fails stays queued, and does not hold up the rest. */
export async function approveByName(
  profile: Profile,
  subsystem: Subsystem,
  name: string,
  digest?: string,
): Promise<Decision[]> {
  const decisions: Decision[] = []
  const items: Pick<PendingItem, 'id' | 'problem' | 'check'>[] =
    name === 'all' ? await listPending(profile, subsystem) : [{ id: name }]
  for (const { id, problem, check } of items) {
    // An earlier approval could leave an ambiguous record one match, which nobody chose.
    if (problem?.code === 'entryAmbiguous') decisions.push({ id, result: { ok: false, problem } })
    else if (check?.status === 'failed')
      decisions.push({ id, result: { ok: false, problem: describe('draftFailed') } })
    else decisions.push({ id, result: await attempt(() => approve(profile, subsystem, id, digest)) })
  }
  return decisions
}

export async function rejectByName(
  profile: Profile,
  subsystem: Subsystem,
  name: string,
): Promise<Rejection[]> {
  if (name === 'all') return reject(profile, subsystem, await allIds(profile, subsystem))
  if (name === 'stale') {
    const stale = (await listPending(profile, subsystem)).filter(isObsolete)
    return reject(
      profile,
      subsystem,
      stale.map(({ id }) => id),
    )
  }
  const rejections = await reject(profile, subsystem, [name])
  if (rejections.length === 0) throw failure('pendingGone', { id: name })
  return rejections
}

export async function setApproval(profile: Profile, subsystem: Subsystem, on: boolean): Promise<void> {
  await editConfig(profile, () => [[[subsystem, 'write_approval'], on]])
}
