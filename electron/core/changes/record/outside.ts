import { isDeepStrictEqual } from 'node:util'
import { realPath, storedPath, type FileEdit } from '#core/config'
import { entriesOf } from '#core/memory'
import {
  all,
  one,
  pluck,
  readBytesSync,
  sameState,
  stateOf,
  type Database,
  type FileState,
} from '#core/platform'
import { LIMITS } from '#shared/lib'
import { targetLabelled } from '#shared/memory'
import type { Change, Step } from '../change.ts'
import { summarize, targetOf } from '../summary.ts'
import { copyOf, skillPathAt } from './copies.ts'
import { insertChange, rememberFile } from './rows.ts'
import { writes } from './schema.ts'

type Place = Omit<FileEdit, 'before' | 'after'>

const REFILL = { looks: 12, pauseMs: 25 }

/** The step that would make an edit: by entries for a memory file that is text, else by bytes. */
export function stepFor(edit: FileEdit): Step {
  const target = edit.subsystem === 'memory' ? targetLabelled(edit.label) : undefined
  const [base, entries] = target ? [entriesOf(edit.before), entriesOf(edit.after)] : []
  return target && base && entries
    ? { kind: 'rewrite', target, base, entries }
    : { kind: 'files', edits: [edit] }
}

/** Undefined if it was never seen, or has no copy. */
function lastSeen(db: Database, { subsystem, label, path }: Place): FileState | undefined {
  const key = storedPath(db, path)
  if (subsystem === 'skills') return copyOf(db, skillPathAt(db, key))
  const row = one<{ bytes: Uint8Array | null }>(db, 'SELECT bytes FROM known_files WHERE path = ?', key)
  // Anyone can add a file of notes, so one that was never seen is new.
  return row ? stateOf(row.bytes) : targetLabelled(label) === 'notes' ? null : undefined
}

export function recordOutside(db: Database, files: FileEdit[], at: number): void {
  const [only, ...others] = files
  const change: Change = [only && others.length === 0 ? stepFor(only) : { kind: 'files', edits: files }]
  insertChange(db, 'done', {
    at,
    actor: 'outside',
    summary: summarize(change),
    target: targetOf(change),
    files,
  })
}

/** Records how a file differs from when it was last seen. */
export function recordSighting(db: Database, place: Place, now: FileState, at: number): void {
  const before = lastSeen(db, place)
  if (before !== undefined && sameState(before, now)) return
  const edit = { ...place, before: before ?? null, after: now }
  rememberFile(db, edit)
  const step = stepFor(edit)
  const keepsEntries = step.kind === 'rewrite' && isDeepStrictEqual(step.base, step.entries)
  if (before !== undefined && !keepsEntries) recordOutside(db, [edit], at)
}

export const pathsBeingWritten = (db: Database) =>
  pluck<string>(
    db,
    "SELECT path FROM change_files WHERE change_id IN (SELECT id FROM changes WHERE state = 'open')",
  )

/**
 * Looks at `places`, and at the other files outside the skills that were seen before. They are read inside
 * the transaction, where no change of ours can open or close, so ours are never taken for another's.
 */
export const recordOutsideEdits = writes('recordOutsideEdits', (db, places: Place[], at: number) => {
  const known = all<Place>(db, 'SELECT subsystem, label, path, lock FROM known_files').map((row) => ({
    ...row,
    path: realPath(db, row.path),
    lock: realPath(db, row.lock),
  }))
  const busy = pathsBeingWritten(db)
  for (const [key, place] of new Map(
    [...known, ...places].map((file) => [storedPath(db, file.path), file]),
  )) {
    const now = busy.includes(key) ? undefined : readSettled(place.path, lastSeen(db, place))
    if (now !== undefined) recordSighting(db, place, now, at)
  }
})

/** Many editors empty a file and then write it, so one that has become empty gets a moment to fill. */
export function readSettled(path: string, before?: FileState): FileState | undefined {
  let now = tryRead(path)
  for (let look = 0; look < REFILL.looks && now?.bytes.length === 0 && before?.bytes.length; look++) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, REFILL.pauseMs)
    now = tryRead(path)
  }
  return now
}

function tryRead(path: string): FileState | undefined {
  try {
    return stateOf(readBytesSync(path, LIMITS.copiedFileBytes))
  } catch {
    // A file that cannot be read has not been emptied; whoever shows it reports the fault.
    return undefined
  }
}
