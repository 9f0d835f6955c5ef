import { randomUUID } from 'node:crypto'
import { loadSettings, type Profile, type Settings } from '#core/config'
import type { SyncState } from '#shared/external-memory'
import { attempt, problem, problemOf, type Problem } from '#shared/problems'
import { agreedConnection, clientFor, type Connection } from './connection.ts'
import { clearFailures, syncState } from './health.ts'
import { mayRecall, externalOptions } from './options.ts'
import { claimNext, settleClaim, type Claimed, type Outcome } from './outbox.ts'
import { outgoing } from './outgoing.ts'
import type { Client } from './provider.ts'
import { deadline, HttpFailure } from './request.ts'

/** A self-hosted Mem0 answers only once its own model has read the turn. */
const ITEM_TIMEOUT_MS = 60_000
const CLAIM_MS = ITEM_TIMEOUT_MS + 15_000

/** Statuses that may mean either a server fault or one item that the server cannot take. */
const SUSPECT_STATUSES = [403, 409, 500]

async function send(profile: Profile, client: Client, { item, remoteIds }: Claimed): Promise<string[]> {
  if (item.kind === 'add') return client.addEntry({ ...item, text: await outgoing(profile, item.text) })
  if (item.kind === 'turn') {
    const [user, answer] = [await outgoing(profile, item.user), await outgoing(profile, item.answer)]
    await client.addTurn({ ...item, user, answer })
  } else if (remoteIds) await client.removeEntry(item.hash, remoteIds)
  return []
}

function outcomeOf(error: unknown): Outcome {
  const cause = problemOf(error)
  if (cause.code === 'recallRefused') return { status: 'refused', problem: cause }
  const { status = 0, askedWaitMs = 0 } = error instanceof HttpFailure ? error : {}
  return { status: 'failed', problem: cause, askedWaitMs, isSuspect: SUSPECT_STATUSES.includes(status) }
}

export interface Delivery {
  /** Stops the delivery without counting a failure. */
  signal?: AbortSignal
  /** Stops the delivery and counts it as the provider's failure. */
  timeUp?: AbortSignal
  onRefused?(this: void, problem: Problem): void
}

async function deliverNext(profile: Profile, connection: Connection, delivery: Delivery, ended: AbortSignal) {
  const now = profile.host.now()
  const claimed = await claimNext(profile, connection.id, { token: randomUUID(), until: now + CLAIM_MS }, now)
  if (!claimed) return
  using limit = deadline(ITEM_TIMEOUT_MS, ended)
  const outcome = await send(profile, clientFor(profile, connection, limit.signal), claimed).then(
    (remoteIds): Outcome => ({ status: 'sent', remoteIds }),
    (error: unknown): Outcome => (delivery.signal?.aborted ? { status: 'stopped' } : outcomeOf(error)),
  )
  await settleClaim(profile, claimed, outcome, profile.host.now())
  if (outcome.status === 'refused') delivery.onRefused?.(outcome.problem)
}

/**
 * Sends all that is due, and resolves to what is left, or to undefined if the provider is off. It throws if the
 * provider is unusable, and writes nothing when nothing is due, so a watcher may call it.
 */
export async function deliver(profile: Profile, delivery: Delivery = {}): Promise<SyncState | undefined> {
  const ended = AbortSignal.any([delivery.signal ?? [], delivery.timeUp ?? []].flat())
  for (;;) {
    // Read again for each item, so that `off` and a changed address hold at once.
    const settings = await loadSettings(profile)
    if (!mayRecall(settings)) return undefined
    const connection = await agreedConnection(profile, settings)
    const state = await syncState(profile, connection.id)
    if (ended.aborted || state.retryAt === undefined || state.retryAt > profile.host.now()) return state
    await deliverNext(profile, connection, delivery, ended)
  }
}

/** Delivers at the user's request, ignoring any back-off. */
export async function deliverNow(profile: Profile, delivery?: Delivery): Promise<SyncState | undefined> {
  await agreedConnection(profile, await loadSettings(profile))
  await clearFailures(profile)
  return deliver(profile, delivery)
}

/** For a process that is about to exit. Resolves to a warning if something did not arrive, and never rejects. */
export async function deliverBriefly(
  profile: Profile,
  settings: Settings,
  signal?: AbortSignal,
): Promise<Problem | undefined> {
  const { exitWaitMs } = externalOptions(settings)
  if (exitWaitMs === 0) return undefined
  using limit = deadline(exitWaitMs)
  let refusal: Problem | undefined
  const onRefused = (cause: Problem) => void (refusal = cause)
  const left = await attempt(() => deliver(profile, { signal, timeUp: limit.signal, onRefused }))
  if (!left.ok) return problem('recallUnused', { cause: left.problem })
  const { unsent = 0, lastError } = left.value ?? {}
  return unsent > 0 && lastError ? problem('recallUnsent', { unsent, cause: lastError.problem }) : refusal
}
