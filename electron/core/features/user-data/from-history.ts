import { blob, catchUp, filesOf, reads, writes } from '#core/changes'
import { ownPath } from '#core/config'
import { entriesOf } from '#core/memory'
import {
  all,
  encodeText,
  execute,
  pluck,
  sameState,
  sha256,
  type Database,
  type FileState,
} from '#core/platform'
import { SUBSYSTEMS } from '#shared/changes'
import { Needle } from '#shared/erase'
import { serializeEntries } from '#shared/memory'
import { phrase, type Phrase } from '#shared/problems'
import { isInCell } from './byte-search.ts'
import type { Eraser, Findings, Mode } from './eraser.ts'
import { findingsOf, redactTables } from './from-database.ts'
import { entriesWithout } from './from-memory.ts'
import { rowsOf, tablesOf } from './tables.ts'

/** These mirror the files now on disk. Redacted, they would make a file seem to have been edited. */
const MIRRORS = ['known_files', 'copies', 'skill_paths']

/** Takes the text out of memory's past states by entries, as it is taken out of the live files. */
function redactMemoryStates(db: Database, id: number, needle: Needle): void {
  const redact = (state: FileState) => {
    const entries = entriesOf(state)
    return entries?.some((entry) => needle.isIn(entry))
      ? encodeText(serializeEntries(entriesWithout(entries, needle)))
      : state?.bytes
  }
  const sql = 'UPDATE change_files SET before = ?, after = ? WHERE change_id = ? AND position = ?'
  const positions = pluck<number>(
    db,
    'SELECT position FROM change_files WHERE change_id = ? ORDER BY position',
    id,
  )
  for (const [at, { subsystem, before, after }] of filesOf(db, id).entries())
    if (subsystem === 'memory')
      execute(db, sql, blob(redact(before)), blob(redact(after)), id, positions[at] ?? at)
}

/** A change goes if it was only about the text, or lost a file that could not be redacted and so cannot be undone. */
function dropIfSpent(db: Database, id: number, fileCount: number): void {
  const files = filesOf(db, id)
  const empty = { bytes: new Uint8Array() }
  const isNothing = files.every(({ before, after }) => sameState(before ?? empty, after ?? empty))
  if (isNothing || files.length < fileCount)
    execute(db, "DELETE FROM changes WHERE id = ? AND state = 'done'", id)
}

/** The two memory files are clean by now, but the backup of a converted one is mirrored too. */
function forgetBackups(db: Database, needle: Needle): void {
  const sql = "SELECT path, bytes FROM known_files WHERE subsystem = 'memory'"
  for (const { path, bytes } of all<{ path: string; bytes: Uint8Array | null }>(db, sql))
    if (isInCell(needle, bytes)) execute(db, 'DELETE FROM known_files WHERE path = ?', path)
}

function redactHistory(db: Database, path: string, text: string, mode: Mode): Findings {
  const needle = new Needle(text)
  const rules = { dropped: ['rejections', 'held'], skipped: MIRRORS }
  const found = redactTables(db, needle, 'find', rules)
  const rowsIn = (name: string) => found.rows.flatMap(({ table, row }) => (table === name ? [row] : []))

  if (mode === 'erase') {
    const fileCounts = [...new Set(rowsIn('change_files').map((row) => Number(row.change_id)))].map((id) => ({
      id,
      count: all(db, 'SELECT 1 FROM change_files WHERE change_id = ?', id).length,
    }))
    for (const { id } of fileCounts) redactMemoryStates(db, id, needle)
    redactTables(db, needle, mode, rules)
    for (const { id, count } of fileCounts) dropIfSpent(db, id, count)
    forgetBackups(db, needle)
    execute(db, 'DELETE FROM accepted WHERE sha256 = ?', sha256(text))
  }

  const lost = [
    ...rowsIn('held').map(({ content }) => String(content)),
    ...rowsIn('rejections')
      .map(({ summary }): Phrase => JSON.parse(String(summary)))
      .map(({ message }) => message),
  ]
  const findings = findingsOf(phrase('inHistory'), path, found, needle)
  if (lost.length > 0) findings.erasable?.push({ what: phrase('inRejected'), path, texts: lost })
  if (isMirrored(db, needle)) findings.remaining?.push({ what: phrase('inCopies'), path })
  return findings
}

/** Memory's mirror does not count, since it follows the files when they are erased from. */
const isMirrored = (db: Database, needle: Needle) =>
  tablesOf(db)
    .filter(({ name }) => MIRRORS.includes(name))
    .some((table) =>
      Iterator.from(rowsOf(db, table)).some(
        (row) => row.subsystem !== 'memory' && Object.values(row).some((cell) => isInCell(needle, cell)),
      ),
    )

export const findInHistory = reads('findInHistory', redactHistory)
export const eraseInHistory = writes('eraseInHistory', redactHistory)

export const historyEraser: Eraser = async (profile, text, mode) => {
  // An edit that history learned of later would bring its old text in.
  for (const subsystem of SUBSYSTEMS) await catchUp(profile, subsystem)
  return (mode === 'erase' ? eraseInHistory : findInHistory)(
    profile,
    ownPath(profile, 'history.db'),
    text,
    mode,
  )
}
