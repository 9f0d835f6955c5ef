// Reads any database without knowing its schema.
import type { SQLOutputValue } from 'node:sqlite'
import { all, each, pluck, type Database } from '#core/platform'

export type Row = Record<string, SQLOutputValue>

export interface Table {
  name: string
  /** The columns that name a row. */
  key: string[]
  /** Those, and the columns that name a row of another table. */
  links: string[]
}

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`

/** Without SQLite's own tables and those of a full-text index. */
export function tablesOf(db: Database): Table[] {
  const sql = "SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
  return all<{ name: string }>(db, sql).map(({ name }) => {
    const primary = pluck<string>(db, 'SELECT name FROM pragma_table_info(?) WHERE pk', name)
    const foreign = pluck<string>(db, 'SELECT "from" FROM pragma_foreign_key_list(?)', name)
    return { name, key: primary.length > 0 ? primary : ['rowid'], links: [...primary, ...foreign] }
  })
}

export const rowsOf = (db: Database, { name, key }: Table) =>
  each<Row>(db, `SELECT ${key[0] === 'rowid' ? 'rowid, ' : ''}* FROM ${quoted(name)}`)
