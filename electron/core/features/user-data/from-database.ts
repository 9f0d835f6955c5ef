// Redacts every text and blob of a database, so that a new table or column needs no code here.
import { existsSync } from 'node:fs'
import type { SQLOutputValue } from 'node:sqlite'
import { DATABASES, ownPath } from '#core/config'
import { defineTask, encodeText, execute, withDatabase, type Database } from '#core/platform'
import { Needle, redactValue } from '#shared/erase'
import { decodeText, parseJson } from '#shared/lib'
import { phrase, type Phrase } from '#shared/problems'
import { isInBytes, isInCell, isInFileBytes, isInRecord } from './byte-search.ts'
import type { Eraser, Findings, Mode } from './eraser.ts'
import { quoted, rowsOf, tablesOf, type Row, type Table } from './tables.ts'

/** Columns that the app reads as its own: kinds, names, paths and hashes. */
const OWN_COLUMN =
  /(_id|path|sha256|hash)$|^(actor|chat|choice|destination|digest|dir|label|lease|lock|model|name|provider|role|sections|skill|source|state|status|subsystem|target|tools)$/

export interface TableRules {
  /** Tables whose rows go whole, since a redacted one would still be sent or saved. */
  dropped?: string[]
  /** Tables that the caller sees to. */
  skipped?: string[]
}

export interface Redacted {
  /** The rows that held the text, as they were. */
  rows: { table: string; row: Row }[]
  /** The text is also in a name, a path or an id, which must stay. */
  isInNames: boolean
}

/** The same value if nothing changes, and undefined for bytes that hold the text but cannot be edited. */
function redactCell(cell: SQLOutputValue, needle: Needle): SQLOutputValue | undefined {
  if (cell instanceof Uint8Array) {
    if (!isInBytes(needle, cell)) return cell
    const decoded = decodeText(cell)
    const bytes = decoded && encodeText(needle.redact(decoded.text), decoded)
    return bytes && !isInBytes(needle, bytes) ? Buffer.from(bytes) : undefined
  }
  if (typeof cell !== 'string' || !needle.mayBeIn(cell)) return cell
  const json = /^[{[]/.test(cell) ? parseJson(cell) : undefined
  if (json === undefined) return needle.redact(cell)
  const redacted = redactValue(json, needle)
  return redacted === json ? cell : JSON.stringify(redacted)
}

/** The columns that change, or 'drop' if the row must go. */
function redactRow(table: Table, row: Row, needle: Needle, isDropped: boolean): Row | 'drop' {
  const changes: Row = {}
  for (const [column, cell] of Object.entries(row)) {
    if (table.links.includes(column) || OWN_COLUMN.test(column)) continue
    if (isDropped && cell instanceof Uint8Array) {
      if (isInRecord(needle, cell)) return 'drop'
      continue
    }
    const redacted = redactCell(cell, needle)
    if (redacted === cell) continue
    if (redacted === undefined || isDropped) return 'drop'
    changes[column] = redacted
  }
  return changes
}

function saveRow(db: Database, table: Table, row: Row, changes: Row | 'drop'): void {
  const equal = (columns: string[]) => columns.map((column) => `${quoted(column)} = ?`)
  const where = `WHERE ${equal(table.key).join(' AND ')}`
  const key = table.key.map((column) => row[column] ?? null)
  if (changes === 'drop') execute(db, `DELETE FROM ${quoted(table.name)} ${where}`, ...key)
  else {
    const sql = `UPDATE OR REPLACE ${quoted(table.name)} SET ${equal(Object.keys(changes)).join(', ')} ${where}`
    execute(db, sql, ...Object.values(changes), ...key)
  }
}

export function redactTables(db: Database, needle: Needle, mode: Mode, rules: TableRules): Redacted {
  const { dropped = [], skipped = [] } = rules
  const result: Redacted = { rows: [], isInNames: false }
  for (const table of tablesOf(db).filter(({ name }) => !skipped.includes(name))) {
    const due: [Row, Row | 'drop'][] = []
    for (const row of rowsOf(db, table)) {
      const changes = redactRow(table, row, needle, dropped.includes(table.name))
      if (changes === 'drop' || Object.keys(changes).length > 0) due.push([row, changes])
      if (changes !== 'drop')
        result.isInNames ||= Object.values({ ...row, ...changes }).some((cell) => isInCell(needle, cell))
    }
    for (const [row, changes] of due) {
      if (mode === 'erase') saveRow(db, table, row, changes)
      result.rows.push({ table: table.name, row })
    }
  }
  return result
}

export function findingsOf(
  what: Phrase,
  path: string,
  { rows, isInNames }: Redacted,
  needle: Needle,
): Findings {
  return {
    erasable: rows.length > 0 ? [{ what, path }] : [],
    remaining: isInNames ? [{ what: phrase('inNames'), path }] : [],
    longerWords: [...needle.longerWords],
  }
}

export const redactDatabase = defineTask(
  'redactDatabase',
  (path: string, name: string, text: string, mode: Mode, what: Phrase, rules: TableRules): Findings => {
    if (!existsSync(path)) return {}
    const needle = new Needle(text)
    return withDatabase(path, DATABASES.get(name), mode === 'erase', (db) =>
      findingsOf(what, path, redactTables(db, needle, mode, rules), needle),
    )
  },
)

export const databaseEraser =
  (name: string, what: Phrase, rules: TableRules = {}): Eraser =>
  (profile, text, mode) =>
    profile.host.offload(redactDatabase, ownPath(profile, name), name, text, mode, what, rules)

/** Rebuilds a database whose unused space holds the text, as it can after another program has written to it. */
export const compactDatabase = defineTask('compactDatabase', (path: string, text: string) => {
  if (!existsSync(path) || !isInFileBytes(new Needle(text), path)) return
  // VACUUM cannot run inside the transaction that every query is given.
  withDatabase(path, undefined, true, (db) => db.exec('COMMIT; VACUUM; BEGIN'))
})
