// What the queries on history.db share.
import { realPath, storedPath, type FileEdit } from '#core/config'
import { all, execute, insert, type Database, type FileState } from '#core/platform'
import type { Actor, Cause } from '#shared/changes'
import type { Phrase } from '#shared/problems'
import { rememberSkillFile } from './copies.ts'

export interface NewChange {
  at: number
  actor: Actor
  summary: Phrase
  target: string
  files: FileEdit[]
  cause?: Cause
  pending?: { id: string; path: string; bytes: Uint8Array }
  undoes?: number
}

export interface ChangeRow {
  id: number
  at: number
  actor: Actor
  summary: string
  target: string
  session_id: string | null
  call_id: string | null
  pending_id: string | null
  pending_path: string | null
  pending_record: Uint8Array | null
  undoes: number | null
  undone: number
}

interface FileRow {
  subsystem: FileEdit['subsystem']
  label: string
  path: string
  lock: string
  before: Uint8Array | null
  before_mode: number | null
  after: Uint8Array | null
  after_mode: number | null
}

export function causeOf(row: { session_id: string | null; call_id: string | null }): Cause | undefined {
  return row.session_id && row.call_id ? { sessionId: row.session_id, callId: row.call_id } : undefined
}

/** node:sqlite binds an empty array as NULL unless it has memory behind it. */
export function blob(bytes: Uint8Array | null | undefined): Uint8Array | null {
  return bytes?.length === 0 ? new Uint8Array(1).subarray(0, 0) : (bytes ?? null)
}

export function insertChange(db: Database, state: 'open' | 'done', change: NewChange): number {
  const { at, actor, summary, target, cause, pending, undoes } = change
  const id = insert(db, 'changes', {
    state,
    at,
    actor,
    summary: JSON.stringify(summary),
    target,
    session_id: cause?.sessionId,
    call_id: cause?.callId,
    pending_id: pending?.id,
    pending_path: pending && storedPath(db, pending.path),
    pending_record: blob(pending?.bytes),
    undoes,
  })
  for (const [position, { subsystem, label, path, lock, before, after }] of change.files.entries()) {
    insert(db, 'change_files', {
      change_id: id,
      position,
      subsystem,
      label,
      path: storedPath(db, path),
      lock: storedPath(db, lock),
      before: blob(before?.bytes),
      before_mode: before?.mode,
      after: blob(after?.bytes),
      after_mode: after?.mode,
    })
  }
  return id
}

export function filesOf(db: Database, changeId: number): FileEdit[] {
  const state = (bytes: Uint8Array | null, mode: number | null): FileState =>
    bytes && { bytes, mode: mode ?? undefined }
  return all<FileRow>(db, 'SELECT * FROM change_files WHERE change_id = ? ORDER BY position', changeId).map(
    (row) => ({
      subsystem: row.subsystem,
      label: row.label,
      path: realPath(db, row.path),
      lock: realPath(db, row.lock),
      before: state(row.before, row.before_mode),
      after: state(row.after, row.after_mode),
    }),
  )
}

/** Notes that a file is now as `after` has it. */
export function rememberFile(db: Database, { subsystem, label, path, lock, after }: FileEdit): void {
  if (subsystem === 'skills') {
    rememberSkillFile(db, path, after)
    return
  }
  const place = [storedPath(db, path), subsystem, label, storedPath(db, lock)]
  execute(db, 'INSERT OR REPLACE INTO known_files VALUES (?, ?, ?, ?, ?)', ...place, blob(after?.bytes))
}
