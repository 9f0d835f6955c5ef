import { all, execute, insert, one } from '#core/platform'
import type { Cause, Receipt, ReceiptStatus, Subsystem } from '#shared/changes'
import { causeOf } from './rows.ts'
import { reads, writes } from './schema.ts'

export type StoredReceipt = Omit<Receipt, 'profile'>

interface ReceiptRow {
  at: number
  session_id: string | null
  call_id: string | null
  subsystem: Subsystem
  status: ReceiptStatus
  summary: string
  target: string
  pending_id: string | null
  change_id: number | null
  problem: string | null
  undone: number | null
  saved_summary: string | null
  saved_target: string | null
}

export const addReceipt = writes('addReceipt', (db, receipt: StoredReceipt) => {
  const { at, cause, subsystem, status, summary, target, pendingId, changeId, problem } = receipt
  insert(db, 'receipts', {
    at,
    session_id: cause?.sessionId,
    call_id: cause?.callId,
    subsystem,
    status,
    summary: JSON.stringify(summary),
    target,
    pending_id: pendingId,
    change_id: changeId,
    problem: problem && JSON.stringify(problem),
  })
})

export const markReceipts = writes('markReceipts', (db, pendingId: string, status: ReceiptStatus) => {
  execute(db, 'UPDATE receipts SET status = ? WHERE pending_id = ?', status, pendingId)
})

/** Oldest first: those of one session, or all. */
export const storedReceipts = reads('storedReceipts', (db, sessionId?: string) =>
  all<ReceiptRow>(
    db,
    // What was saved may differ from what was asked for, since an approval can edit it.
    `SELECT receipts.*, undone, changes.summary AS saved_summary, changes.target AS saved_target
     FROM receipts LEFT JOIN changes ON changes.id = change_id
     ${sessionId ? 'WHERE receipts.session_id = ?' : ''} ORDER BY receipts.id`,
    ...(sessionId ? [sessionId] : []),
  ).map((row): StoredReceipt => ({
    at: row.at,
    cause: causeOf(row),
    subsystem: row.subsystem,
    status: row.undone ? 'undone' : row.status,
    summary: JSON.parse(row.saved_summary ?? row.summary),
    target: row.saved_target ?? row.target,
    pendingId: row.pending_id ?? undefined,
    changeId: row.change_id ?? undefined,
    problem: row.problem ? JSON.parse(row.problem) : undefined,
  })),
)

export const causeOfPending = reads('causeOfPending', (db, pendingId: string): Cause | undefined => {
  const row = one<ReceiptRow>(db, 'SELECT * FROM receipts WHERE pending_id = ? ORDER BY id', pendingId)
  return row && causeOf(row)
})
