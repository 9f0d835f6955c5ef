// Tracks the provider's recent failures, and which providers may hold copies of memories.
import { execute, one, pluckJson } from '#core/platform'
import type { Destination, SyncState } from '#shared/external-memory'
import type { Problem } from '#shared/problems'
import { changeHealth, healthIn, reads, writes } from './schema.ts'

const FAILURES_BEFORE_PAUSE = 3
const FIRST_PAUSE_MS = 60_000
const LONGEST_PAUSE_MS = 10 * FIRST_PAUSE_MS

export const readHealth = reads('readHealth', healthIn)

export const syncState = reads('syncState', (db, destination: string): SyncState => {
  const { claim, sending, recalling, refused, lastSentAt } = healthIn(db)
  const sql = 'SELECT count(*) AS count FROM outbox WHERE destination = ?'
  const unsent = one<{ count: number }>(db, sql, destination)?.count ?? 0
  const last = (unsent > 0 ? sending : undefined) ?? recalling ?? refused
  return {
    unsent,
    refused: refused?.count ?? 0,
    lastSentAt,
    retryAt: unsent > 0 ? Math.max(claim?.until ?? 0, sending?.until ?? 0) : undefined,
    lastError: last && { problem: last.problem, at: last.at },
  }
})

export const noteRecallFailed = writes('noteRecallFailed', (db, problem: Problem, now: number) => {
  const failures = (healthIn(db).recalling?.failures ?? 0) + 1
  const doublings = failures - FAILURES_BEFORE_PAUSE
  const until = doublings < 0 ? 0 : now + Math.min(FIRST_PAUSE_MS * 2 ** doublings, LONGEST_PAUSE_MS)
  changeHealth(db, { recalling: { failures, until, problem, at: now } })
})

/** A successful recall ends the outbox's back-off, unless that is for a rate limit or repeated timeouts. */
export const noteRecalled = writes('noteRecalled', (db) => {
  const { sending } = healthIn(db)
  const code = sending?.problem.code
  const keepsWaiting = code === 'recallLimited' || (code === 'recallSlow' && sending?.failures !== 1)
  changeHealth(db, {
    recalling: undefined,
    sending: sending && !keepsWaiting ? { ...sending, until: 0 } : sending,
  })
})

/** Clears the recorded failures, after a manual retry or a successful test. */
export const clearFailures = writes('clearFailures', (db) =>
  changeHealth(db, { sending: undefined, recalling: undefined, refused: undefined }),
)

export const noteHolder = writes('noteHolder', (db, destination: Destination) => {
  execute(db, 'INSERT OR REPLACE INTO holders VALUES (?)', JSON.stringify(destination))
})

/** The latest first. */
export const listHolders = reads('listHolders', (db) =>
  pluckJson<Destination>(db, 'SELECT destination FROM holders ORDER BY rowid DESC'),
)
