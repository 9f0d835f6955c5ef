// Pending writes, each tried against the disk as it is now.
import type { PendingDetail, PendingItem, Receipt, Subsystem } from '#shared/changes.ts'
import { failure, Failure, problem, problemOf, type Problem, type ProblemCode } from '#shared/problem.ts'
import type { Profile } from '../home/host.ts'
import { loadSettings } from '../home/settings.ts'
import { diskReader, type DiskReader } from './disk.ts'
import { inBatches } from './in-batches.ts'
import { plan, refusalOf, type Plan } from './plan.ts'
import { digestOf, previewOf } from './preview.ts'
import { readQueue, type PendingRecord } from './queue.ts'
import { causeOfPending, storedReceipts } from './record/receipts.ts'
import { tryRecover } from './recover.ts'
import { summarize, targetOf } from './summary.ts'

/** Failures that come from the state of the disk. Any other lies in the record, and no edit to the disk mends it. */
const STALE: ReadonlySet<ProblemCode> = new Set<ProblemCode>([
  ...([
    'entryChanged',
    'entryNotFound',
    'entryAmbiguous',
    'overLimit',
    'batchEmpties',
    'nothingToChange',
  ] as const),
  ...([
    'skillMissing',
    'skillAmbiguous',
    'skillExists',
    'skillFileMissing',
    'skillProtected',
    'skillHoldsOthers',
    'skillBlocked',
    'skillRefused',
    'usageCorrupt',
  ] as const),
  ...([
    'patchNoMatch',
    'patchAmbiguous',
    'patchIndentation',
    'fileUnreadable',
    'legacyEncoding',
    'danglingLink',
    'notAFile',
  ] as const),
])

export interface Trial {
  plan?: Plan
  /** Why it is not ready. */
  problem?: Problem
}

export async function tryRecord(record: PendingRecord, read: DiskReader): Promise<Trial> {
  try {
    if (record.problem) throw new Failure(record.problem)
    const planned = plan(record.change, await read(record.change))
    return {
      plan: planned,
      problem: planned.files.length === 0 ? problem('nothingToChange') : refusalOf(planned),
    }
  } catch (error) {
    return { problem: problemOf(error) }
  }
}

function itemOf(profile: Profile, record: PendingRecord, trial: Trial): PendingItem {
  const { id, subsystem, actor, createdAt } = record
  const stale = trial.problem && !record.problem && STALE.has(trial.problem.code)
  return {
    profile: profile.id,
    subsystem,
    id,
    summary: trial.plan ? summarize(trial.plan.resolved) : record.summary,
    target: targetOf(trial.plan?.resolved ?? record.change),
    actor,
    createdAt,
    state: trial.problem ? (stale ? 'stale' : 'invalid') : 'ready',
    problem: trial.problem,
    check: record.check,
    digest: trial.plan && digestOf(trial.plan),
  }
}

export async function listPending(profile: Profile, subsystem?: Subsystem): Promise<PendingItem[]> {
  await tryRecover(profile)
  const records = await readQueue(profile, subsystem)
  if (records.length === 0) return []
  const read = diskReader(profile, await loadSettings(profile))
  return inBatches(records, async (record) => itemOf(profile, record, await tryRecord(record, read)))
}

export async function findRecord(profile: Profile, subsystem: Subsystem, id: string): Promise<PendingRecord> {
  const [record] = await readQueue(profile, subsystem, [id])
  if (!record) throw failure('pendingGone', { id })
  return record
}

export async function pendingDetail(
  profile: Profile,
  subsystem: Subsystem,
  id: string,
): Promise<PendingDetail> {
  const record = await findRecord(profile, subsystem, id)
  const trial = await tryRecord(record, diskReader(profile, await loadSettings(profile)))
  return {
    ...itemOf(profile, record, trial),
    path: record.path,
    preview: trial.plan && previewOf(trial.plan),
    request: requestOf(record),
    cause: await causeOfPending(profile, id).catch(() => undefined),
  }
}

/** The fields of each operation as lines, or the file itself if it holds none. */
function requestOf({ change, bytes }: PendingRecord): string {
  if (change.length === 0) return new TextDecoder().decode(bytes)
  return change
    .flatMap(({ operations }) => operations.map((operation) => Object.entries(operation)))
    .map((fields) =>
      fields.flatMap(([name, value]) => (value ? [`${name}: ${String(value)}`] : [])).join('\n'),
    )
    .join('\n\n')
}

/** What became of the agent's writes, in one session or in all. */
export async function listReceipts(profile: Profile, sessionId?: string): Promise<Receipt[]> {
  const receipts = await storedReceipts(profile, sessionId)
  const ids = receipts.flatMap(({ status, pendingId }) =>
    status === 'waiting' && pendingId ? [pendingId] : [],
  )
  const queued = new Set(ids.length > 0 ? (await readQueue(profile, undefined, ids)).map(({ id }) => id) : [])
  // A record that left the queue without us was approved or rejected in Hermes, which keeps no note of which.
  return receipts.map((receipt) => ({
    ...receipt,
    profile: profile.id,
    status: receipt.status === 'waiting' && !queued.has(receipt.pendingId ?? '') ? 'gone' : receipt.status,
  }))
}
