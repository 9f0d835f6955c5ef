// Pending writes, each tried against the disk as it is now.
import { loadSettings, type Profile } from '#core/config'
import { notesLikeAdded } from '#core/memory'
import type { PendingDetail, PendingItem, Receipt, Subsystem } from '#shared/changes'
import { failure, logged } from '#shared/problems'
import { inBatches } from './in-batches.ts'
import { digestOf, previewOf } from './preview.ts'
import { readQueue, type PendingRecord } from './queue.ts'
import { causeOfPending, sourcesOfPending, storedReceipts } from './record/receipts.ts'
import { tryRecover } from './recover.ts'
import { buildsOn, isStale } from './staleness.ts'
import { summarize, targetOf } from './summary.ts'
import { recordTrier, type Trial } from './trial.ts'

const knownSources = (profile: Profile) =>
  sourcesOfPending(profile).catch(logged('finding the sources of waiting writes'))

function itemOf(
  profile: Profile,
  record: PendingRecord,
  trial: Trial,
  sources?: Map<string, string[]>,
): PendingItem {
  const { id, subsystem, actor, createdAt } = record
  const stale = trial.problem && !record.problem && (trial.undecided || isStale(trial.problem))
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
    mayRecover: trial.undecided,
    check: record.check,
    sources: sources?.get(id),
    digest: trial.plan && digestOf(trial.plan),
  }
}

export async function listPending(profile: Profile, subsystem?: Subsystem): Promise<PendingItem[]> {
  await tryRecover(profile)
  const records = await readQueue(profile, subsystem)
  if (records.length === 0) return []
  const tryRecord = recordTrier(profile, await loadSettings(profile))
  const sources = await knownSources(profile)
  const tried = await inBatches(records, async (record) => ({
    change: record.change,
    item: itemOf(profile, record, await tryRecord(record), sources),
  }))

  const viable: PendingRecord['change'][] = []
  for (const { change, item } of tried) {
    const { state, problem } = item
    if (state === 'stale' && problem)
      item.mayRecover ||= viable.some((earlier) => buildsOn(change, problem, earlier))
    if (state === 'ready' || item.mayRecover) viable.push(change)
  }
  return tried.map(({ item }) => item)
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
  const trial = await recordTrier(profile, await loadSettings(profile))(record)
  return {
    ...itemOf(profile, record, trial, await knownSources(profile)),
    path: record.path,
    preview: trial.plan && previewOf(trial.plan),
    request: requestOf(record),
    alike: await notesAlike(profile, record),
    cause: await causeOfPending(profile, id).catch(logged('finding the cause of a waiting write')),
  }
}

async function notesAlike(profile: Profile, { change }: PendingRecord): Promise<string[] | undefined> {
  const operations = change.flatMap((step) =>
    step.kind === 'memory' && step.target === 'notes' ? step.operations : [],
  )
  const alike = await notesLikeAdded(profile, operations)
  return alike.length > 0 ? alike.map(({ text }) => text) : undefined
}

/** The fields of each operation as lines, or the file itself if it holds none. */
function requestOf({ change, bytes }: PendingRecord): string {
  if (change.length === 0) return new TextDecoder().decode(bytes)
  return change
    .flatMap<object>((step) =>
      step.kind === 'files' ? step.edits.map(({ path }) => ({ path })) : step.operations,
    )
    .map((operation) => Object.entries(operation))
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
