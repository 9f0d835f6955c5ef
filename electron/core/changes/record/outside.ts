import { isDeepStrictEqual } from 'node:util'
import { realPath, storedPath, type FileEdit } from '#core/config'
import { entriesOf } from '#core/memory'
import { all, one, readBytesSync, sameState, stateOf, type Database, type FileState } from '#core/platform'
import type { Subsystem } from '#shared/changes'
import { MEMORY_FILE_NAMES, MEMORY_TARGETS } from '#shared/memory'
import type { Step } from '../change.ts'
import { summarize, targetOf } from '../summary.ts'
import { insertChange, rememberFile } from './rows.ts'
import { writes } from './schema.ts'

type Place = Omit<FileEdit, 'before' | 'after'>

const REFILL = { looks: 12, pauseMs: 25 }

/** The step that would make an edit: by entries for a memory file that is text, else by bytes. */
export function stepFor(edit: FileEdit): Step {
  const target = MEMORY_TARGETS.find(
    (name) => edit.subsystem === 'memory' && MEMORY_FILE_NAMES[name] === edit.label,
  )
  const [base, entries] = target ? [entriesOf(edit.before), entriesOf(edit.after)] : []
  return target && base && entries
    ? { kind: 'rewrite', target, base, entries }
    : { kind: 'files', edits: [edit] }
}

const lastSeen = (db: Database, path: string) =>
  one<{ bytes: Uint8Array | null }>(db, 'SELECT bytes FROM known_files WHERE path = ?', storedPath(db, path))

/** Records how a file differs from when it was last seen. Returns whether that made a history entry. */
export function recordSighting(db: Database, place: Place, now: FileState, at: number): boolean {
  const known = lastSeen(db, place.path)
  const edit = { ...place, before: stateOf(known?.bytes ?? null), after: now }
  if (known && sameState(edit.before, now)) return false
  rememberFile(db, edit)

  const step = stepFor(edit)
  if (!known || (step.kind === 'rewrite' && isDeepStrictEqual(step.base, step.entries))) return false
  insertChange(db, 'done', {
    at,
    actor: 'outside',
    summary: summarize([step]),
    target: targetOf([step]),
    files: [edit],
  })
  return true
}

/**
 * Looks at `places`, and at every file of the subsystem that was seen before. The files are read inside
 * the transaction, where no change of ours can open or close, so ours are never taken for another's.
 */
export const recordOutsideEdits = writes(
  'recordOutsideEdits',
  (db, subsystem: Subsystem, places: Place[], at: number) => {
    const known = all<Place>(
      db,
      'SELECT subsystem, label, path, lock FROM known_files WHERE subsystem = ?',
      subsystem,
    )
    const busy = all<{ path: string }>(
      db,
      "SELECT path FROM change_files WHERE change_id IN (SELECT id FROM changes WHERE state = 'open')",
    ).map(({ path }) => realPath(db, path))

    let recorded = false
    for (const place of [
      ...places,
      ...known.map((row) => ({ ...row, path: realPath(db, row.path), lock: realPath(db, row.lock) })),
    ]) {
      const now = busy.includes(place.path) ? undefined : readSettled(db, place.path)
      if (now !== undefined && recordSighting(db, place, now, at)) recorded = true
    }
    return recorded
  },
)

/** Many editors empty a file and then write it, so one that has become empty gets a moment to fill. */
function readSettled(db: Database, path: string): FileState | undefined {
  let now = tryRead(path)
  for (
    let look = 0;
    look < REFILL.looks && now?.bytes.length === 0 && lastSeen(db, path)?.bytes?.length;
    look++
  ) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, REFILL.pauseMs)
    now = tryRead(path)
  }
  return now
}

/** A file that cannot be read has not been emptied; whoever shows it reports the fault. */
function tryRead(path: string): FileState | undefined {
  try {
    return stateOf(readBytesSync(path))
  } catch {
    return undefined
  }
}
