// The queue of items to send, in order. Each item goes only to the destination that it was queued for.
import { all, execute, one, pluckJson, type Database } from '#core/platform'
import { HOUR_MS } from '#shared/lib'
import type { Problem } from '#shared/problems'
import type { Entry, SaidTurn } from './provider.ts'
import { changeHealth, healthIn, writes } from './schema.ts'

export type Item =
  | ({ kind: 'turn'; answerId: number } & SaidTurn)
  | ({ kind: 'add' } & Entry)
  | { kind: 'remove'; hash: string }

export type Unsent = { sessionIds: string[]; from?: number } | { holding: string }

export interface Claimed {
  id: number
  token: string
  destination: string
  item: Item
  /** For a removal, the provider's ids. Absent if it was never sent the entry. */
  remoteIds?: string[]
}

export type Outcome =
  | { status: 'sent'; remoteIds?: string[] }
  | { status: 'refused'; problem: Problem }
  /** `isSuspect` if the item itself may be to blame. */
  | { status: 'failed'; problem: Problem; askedWaitMs: number; isSuspect: boolean }
  | { status: 'stopped' }

const FIRST_WAIT_MS = 5000
const LONGEST_WAIT_MS = HOUR_MS / 4
const MAX_STRIKES = 5
const LAST_PLACE = '(SELECT coalesce(max(place), 0) + 1 FROM outbox)'

function remoteIdsIn(db: Database, destination: string, hash: string): string[] | undefined {
  const sql = 'SELECT ids FROM mirrored WHERE destination = ? AND hash = ?'
  return pluckJson<string[]>(db, sql, destination, hash)[0]
}

export const queueItems = writes('queueItems', (db, destination: string, items: Item[]) => {
  for (const item of items) {
    if (item.kind === 'remove') {
      execute(db, "DELETE FROM outbox WHERE body ->> 'kind' = 'add' AND body ->> 'hash' = ?", item.hash)
      // While a sender holds a claim, the entry may be in flight, so its removal is still queued.
      if (!remoteIdsIn(db, destination, item.hash) && !healthIn(db).claim) continue
    }
    const sql = `INSERT INTO outbox (place, destination, body) VALUES (${LAST_PLACE}, ?, ?)`
    execute(db, sql, destination, JSON.stringify(item))
  }
})

function isAmong(item: Item, which: Unsent): boolean {
  if ('sessionIds' in which)
    return (
      item.kind === 'turn' && which.sessionIds.includes(item.sessionId) && item.answerId >= (which.from ?? 0)
    )
  const texts = item.kind === 'turn' ? [item.user, item.answer] : item.kind === 'add' ? [item.text] : []
  return texts.some((text) => text.toLowerCase().includes(which.holding.toLowerCase()))
}

export const dropItems = writes('dropItems', (db, which: Unsent) => {
  for (const { id, body } of all<{ id: number; body: string }>(db, 'SELECT id, body FROM outbox'))
    if (isAmong(JSON.parse(body), which)) execute(db, 'DELETE FROM outbox WHERE id = ?', id)
  // A provider's error may quote what it was sent, in part or escaped.
  if ('holding' in which) changeHealth(db, { sending: undefined, recalling: undefined, refused: undefined })
})

/** Resolves to how many items went. */
export const emptyOutbox = writes('emptyOutbox', (db) => {
  execute(db, 'DELETE FROM health')
  return execute(db, 'DELETE FROM outbox').changed
})

/** Claims the oldest item, unless a back-off or another sender's claim is still in force. */
export const claimNext = writes(
  'claimNext',
  (db, destination: string, claim: { token: string; until: number }, now: number): Claimed | undefined => {
    const health = healthIn(db)
    if (Math.max(health.claim?.until ?? 0, health.sending?.until ?? 0) > now) return undefined
    const sql = 'SELECT id, body FROM outbox WHERE destination = ? ORDER BY place LIMIT 1'
    const row = one<{ id: number; body: string }>(db, sql, destination)
    if (!row) return undefined
    changeHealth(db, { claim })
    const item: Item = JSON.parse(row.body)
    const remoteIds = item.kind === 'remove' ? remoteIdsIn(db, destination, item.hash) : undefined
    return { id: row.id, token: claim.token, destination, item, remoteIds }
  },
)

/** Counts a failure. True once the item has failed too often to keep blocking the queue. */
function countFailure(db: Database, id: number): boolean {
  const sql = 'UPDATE outbox SET strikes = strikes + 1 WHERE id = ? RETURNING strikes'
  return (one<{ strikes: number }>(db, sql, id)?.strikes ?? 0) >= MAX_STRIKES
}

function noteMirrored(db: Database, { destination, item }: Claimed, remoteIds: string[] = []): void {
  if (item.kind === 'remove')
    execute(db, 'DELETE FROM mirrored WHERE destination = ? AND hash = ?', destination, item.hash)
  if (item.kind !== 'add') return
  const ids = JSON.stringify([...(remoteIdsIn(db, destination, item.hash) ?? []), ...remoteIds])
  execute(db, 'INSERT OR REPLACE INTO mirrored VALUES (?, ?, ?)', destination, item.hash, ids)
}

export const settleClaim = writes('settleClaim', (db, claimed: Claimed, outcome: Outcome, now: number) => {
  const { id, item, token } = claimed
  const { claim, sending, refused } = healthIn(db)
  const isStuck = outcome.status === 'failed' && outcome.isSuspect && countFailure(db, id)
  // A removal is dropped rather than requeued, since it could then undo a later add of the same entry.
  const isRefused = outcome.status === 'refused' || (isStuck && item.kind === 'remove')
  if (outcome.status === 'sent') noteMirrored(db, claimed, outcome.remoteIds)
  if (outcome.status === 'sent' || isRefused) execute(db, 'DELETE FROM outbox WHERE id = ?', id)
  else if (isStuck) execute(db, `UPDATE outbox SET place = ${LAST_PLACE} WHERE id = ?`, id)

  // The claim is gone if the provider was turned off or changed meanwhile.
  if (claim?.token !== token) return
  changeHealth(db, { claim: undefined })
  if (outcome.status === 'stopped') return
  if (outcome.status === 'sent') changeHealth(db, { sending: undefined, lastSentAt: now })
  else if (outcome.status === 'refused' || isRefused) {
    const count = (refused?.count ?? 0) + 1
    changeHealth(db, { sending: undefined, refused: { count, problem: outcome.problem, at: now } })
  } else {
    const failures = (sending?.failures ?? 0) + 1
    const backOff = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS)
    const until = now + Math.max(backOff, Math.min(outcome.askedWaitMs, HOUR_MS))
    changeHealth(db, { sending: { failures, until, problem: outcome.problem, at: now } })
  }
})
