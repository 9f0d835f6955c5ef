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
  sources: string | null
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
    `SELECT receipts.*, undone, changes.summary AS saved_summary, changes.target AS saved_target, sources
     FROM receipts LEFT JOIN call_sources USING (session_id, call_id) LEFT JOIN changes ON changes.id = change_id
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
    sources: row.sources ? JSON.parse(row.sources) : undefined,
    problem: row.problem ? JSON.parse(row.problem) : undefined,
  })),
)

export const causeOfPending = reads('causeOfPending', (db, pendingId: string): Cause | undefined => {
  const row = one<ReceiptRow>(db, 'SELECT * FROM receipts WHERE pending_id = ? ORDER BY id', pendingId)
  return row && causeOf(row)
})

export const noteSources = writes('noteSources', (db, { sessionId, callId }: Cause, sources: string[]) => {
  execute(
    db,
    'INSERT OR REPLACE INTO call_sources VALUES (?, ?, ?)',
    sessionId,
    callId,
    JSON.stringify(sources),
  )
})

/** By the id of each waiting write that was made after reading the web or an MCP server. */
export const sourcesOfPending = reads('sourcesOfPending', (db) => {
  const sql =
    "SELECT pending_id, sources FROM receipts JOIN call_sources USING (session_id, call_id) WHERE status = 'waiting'"
  return new Map(
    all<Record<'pending_id' | 'sources', string>>(db, sql).map((row): [string, string[]] => [
      row.pending_id,
      JSON.parse(row.sources),
    ]),
  )
})
