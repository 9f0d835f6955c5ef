import { realPath, storedPath } from '#core/config'
import { all, execute, one } from '#core/platform'
import type { Rejection, Subsystem } from '#shared/changes'
import { blob } from './rows.ts'
import { reads, writes } from './schema.ts'

type NewRejection = Omit<Rejection, 'id' | 'profile'> & { path: string; bytes: Uint8Array }

interface RejectionRow {
  id: number
  at: number
  subsystem: Subsystem
  pending_id: string
  path: string
  summary: string
  record: Uint8Array
}

export const addRejections = writes('addRejections', (db, rejections: NewRejection[]) =>
  rejections.map(({ at, subsystem, pendingId, path, summary, bytes }) => {
    execute(
      db,
      "UPDATE receipts SET status = 'rejected' WHERE pending_id = ? AND status = 'waiting'",
      pendingId,
    )
    // A rejection that was cut short before it removed the record.
    execute(db, 'DELETE FROM rejections WHERE pending_id = ? AND record = ?', pendingId, blob(bytes))
    const values = [at, subsystem, pendingId, storedPath(db, path), JSON.stringify(summary), blob(bytes)]
    return execute(db, 'INSERT INTO rejections VALUES (NULL, ?, ?, ?, ?, ?, ?)', ...values).id
  }),
)

export const dropRejection = writes('dropRejection', (db, id: number) => {
  const row = one<RejectionRow>(db, 'DELETE FROM rejections WHERE id = ? RETURNING pending_id', id)
  execute(
    db,
    "UPDATE receipts SET status = 'waiting' WHERE pending_id = ? AND status = 'rejected'",
    row?.pending_id ?? null,
  )
})

export const rejectedRecord = reads('rejectedRecord', (db, id: number) => {
  const row = one<RejectionRow>(db, 'SELECT * FROM rejections WHERE id = ?', id)
  return row && { path: realPath(db, row.path), bytes: row.record, pendingId: row.pending_id, at: row.at }
})

export const storedRejections = reads('storedRejections', (db) =>
  all<RejectionRow>(db, 'SELECT id, at, subsystem, pending_id, summary FROM rejections ORDER BY id DESC').map(
    ({ id, at, subsystem, pending_id, summary }): Omit<Rejection, 'profile'> => ({
      id,
      at,
      subsystem,
      pendingId: pending_id,
      summary: JSON.parse(summary),
    }),
  ),
)
