import { filedUnder, realPath, type FileEdit } from '#core/config'
import { all, execute, isLink, one } from '#core/platform'
import { releaseFacts } from './held.ts'
import { recordSighting } from './outside.ts'
import { filesOf, insertChange, rememberFile, type ChangeRow, type NewChange } from './rows.ts'
import { reads, writes } from './schema.ts'

export interface OpenChange {
  id: number
  actor: NewChange['actor']
  files: FileEdit[]
  undoes?: number
  pending?: { path: string; bytes: Uint8Array }
}

export const openChange = writes('openChange', (db, change: NewChange, accepted: string[]) => {
  for (const file of change.files) if (!isLink(file.before)) recordSighting(db, file, file.before, change.at)
  for (const hash of accepted) execute(db, 'INSERT OR IGNORE INTO accepted VALUES (?)', hash)
  return insertChange(db, 'open', change)
})

const isPutBack = ({ summary }: ChangeRow) => JSON.parse(summary).code === 'changePutBack'

export const closeChange = writes('closeChange', (db, id: number) => {
  const change = one<ChangeRow>(db, "SELECT * FROM changes WHERE id = ? AND state = 'open'", id)
  if (!change) return
  // A rejection that was cut short left its record waiting. Taking that back would apply it again.
  execute(
    db,
    'DELETE FROM rejections WHERE pending_id = ? AND record = ?',
    change.pending_id,
    change.pending_record,
  )
  execute(
    db,
    "UPDATE changes SET state = 'done', pending_path = NULL, pending_record = NULL WHERE id = ?",
    id,
  )

  const files = filesOf(db, id)
  for (const file of files) {
    rememberFile(db, file)
    releaseFacts(db, file, change)
  }

  // Undoing an undo brings its change back, and so on down the chain.
  for (let [undone, flag] = [change.undoes, 1]; undone !== null; flag = 1 - flag) {
    const sql = 'UPDATE changes SET undone = ? WHERE id = ? RETURNING undoes'
    undone = one<{ undoes: number | null }>(db, sql, flag, undone)?.undoes ?? null
  }

  if (change.pending_id) {
    execute(
      db,
      "UPDATE receipts SET status = 'saved', change_id = ? WHERE pending_id = ?",
      id,
      change.pending_id,
    )
  } else if (change.actor !== 'user' && !isPutBack(change)) {
    execute(
      db,
      `INSERT INTO receipts (at, session_id, call_id, subsystem, status, summary, target, change_id)
       SELECT at, session_id, call_id, ?, 'saved', summary, target, id FROM changes WHERE id = ?`,
      files.some((file) => filedUnder(file) === 'memory') ? 'memory' : 'skills',
      id,
    )
  }
})

export const dropChange = writes('dropChange', (db, id: number) => {
  execute(db, "DELETE FROM changes WHERE id = ? AND state = 'open'", id)
})

export const openChanges = reads('openChanges', (db) =>
  all<ChangeRow>(db, "SELECT * FROM changes WHERE state = 'open'").map(
    ({ id, actor, undoes, pending_path: path, pending_record: bytes }): OpenChange => ({
      id,
      actor,
      files: filesOf(db, id),
      undoes: undoes ?? undefined,
      pending: path && bytes ? { path: realPath(db, path), bytes } : undefined,
    }),
  ),
)
