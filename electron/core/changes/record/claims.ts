// History has recorded a watched command's changes as another program's. These queries hand them to the agent.
import type { FileEdit } from '#core/config'
import { all, execute, pluck } from '#core/platform'
import type { Cause } from '#shared/changes'
import type { Phrase } from '#shared/problems'
import { filesOf, type ChangeRow } from './rows.ts'
import { reads, writes } from './schema.ts'

export interface Unclaimed {
  id: number
  summary: Phrase
  /** Empty where there was no copy to compare with. */
  files: FileEdit[]
}

export const latestChangeId = reads(
  'latestChangeId',
  (db) => pluck<number | null>(db, 'SELECT max(id) FROM changes')[0] ?? 0,
)

/** Oldest first. */
export const outsideChangesAfter = reads('outsideChangesAfter', (db, afterId: number) =>
  all<ChangeRow>(
    db,
    "SELECT * FROM changes WHERE id > ? AND actor = 'outside' AND NOT undone ORDER BY id",
    afterId,
  ).map(({ id, summary }): Unclaimed => ({ id, summary: JSON.parse(summary), files: filesOf(db, id) })),
)

const AMONG = 'IN (SELECT value FROM json_each(?))'

export const forgetChanges = writes('forgetChanges', (db, ids: number[]) => {
  execute(db, `DELETE FROM changes WHERE id ${AMONG}`, JSON.stringify(ids))
})

export const claimChanges = writes('claimChanges', (db, ids: number[], undone: boolean, cause?: Cause) => {
  const sql = `UPDATE changes SET actor = 'agent', undone = ?, session_id = ?, call_id = ? WHERE id ${AMONG}`
  execute(db, sql, Number(undone), cause?.sessionId ?? null, cause?.callId ?? null, JSON.stringify(ids))
})

/** The ids of the records that Talaria has queued, and of those that it has decided. */
export const pendingIds = reads('pendingIds', (db) => ({
  queued: pluck<string>(db, 'SELECT pending_id FROM receipts WHERE pending_id IS NOT NULL'),
  // An erase drops a rejection and keeps its receipt.
  rejected: pluck<string>(
    db,
    "SELECT pending_id FROM rejections UNION SELECT pending_id FROM receipts WHERE status = 'rejected'",
  ),
  approved: pluck<string>(
    db,
    "SELECT pending_id FROM changes WHERE pending_id IS NOT NULL UNION SELECT pending_id FROM receipts WHERE status = 'unchanged'",
  ),
}))
