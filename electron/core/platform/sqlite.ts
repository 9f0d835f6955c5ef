import { closeSync, existsSync, openSync } from 'node:fs'
import type { DatabaseSync, SQLInputValue } from 'node:sqlite'
import { valueAt } from '#shared/lib'
import { failure, Failure, messageOf } from '#shared/problems'
import { writeFailure } from './files/errors.ts'

export type Database = DatabaseSync

/** Step N takes a database from version N to N + 1. A released step is never edited. */
export type Migrations = readonly (string | ((db: Database) => void))[]

const BUSY_TIMEOUT_MS = 10_000

export function all<Row>(db: Database, sql: string, ...values: SQLInputValue[]): Row[] {
  // The one place where rows get their types; the tables are STRICT.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return db.prepare(sql).all(...values) as Row[]
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- as for `all`
export function one<Row>(db: Database, sql: string, ...values: SQLInputValue[]): Row | undefined {
  return all<Row>(db, sql, ...values)[0]
}

/** As `all`, with each row as an array, which is several times quicker to make and to copy. */
export function tuples<Row extends unknown[]>(db: Database, sql: string, ...values: SQLInputValue[]): Row[] {
  const statement = db.prepare(sql)
  statement.setReturnArrays(true)
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- as for `all`
  return statement.all(...values) as unknown as Row[]
}

/** The first column of each row. */
export const pluck = <Value>(db: Database, sql: string, ...values: SQLInputValue[]) =>
  tuples<[Value]>(db, sql, ...values).map(([value]) => value)

/** The first column of each row, parsed as JSON. */
export const pluckJson = <Value>(db: Database, sql: string, ...values: SQLInputValue[]) =>
  pluck<string>(db, sql, ...values).map((json): Value => JSON.parse(json))

/** As `all`, for more rows than should be in memory at once. */
export function each<Row>(db: Database, sql: string, ...values: SQLInputValue[]): Iterable<Row> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- as for `all`
  return db.prepare(sql).iterate(...values) as Iterable<Row>
}

export function execute(
  db: Database,
  sql: string,
  ...values: SQLInputValue[]
): { id: number; changed: number } {
  const { lastInsertRowid, changes } = db.prepare(sql).run(...values)
  return { id: Number(lastInsertRowid), changed: Number(changes) }
}

/** Inserts one row and returns its id. A column that is undefined is NULL. */
export function insert(db: Database, table: string, row: Record<string, SQLInputValue | undefined>): number {
  const columns = Object.keys(row)
  const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`
  return execute(db, sql, ...Object.values(row).map((value) => value ?? null)).id
}

/** Without `migrations`, the database is opened at whatever version it has. */
export function withDatabase<T>(
  path: string,
  migrations: Migrations | undefined,
  writes: boolean,
  run: (db: Database) => T,
): T {
  const present = existsSync(path)
  if (writes && !present) createPrivateFile(path)
  try {
    // A read never creates the file: a missing database reads as an empty one.
    using db = new (sqlite().DatabaseSync)(writes || present ? path : ':memory:', {
      timeout: BUSY_TIMEOUT_MS,
    })
    // The journal stays in rollback mode, as SQLite before 3.51.3 has a bug in WAL.
    db.exec('PRAGMA secure_delete = ON')
    if (migrations) migrate(db, path, migrations)
    db.exec(writes ? 'BEGIN IMMEDIATE' : 'BEGIN')
    const value = run(db)
    db.exec('COMMIT')
    return value
  } catch (error) {
    throw databaseFailure(path, error)
  }
}

function createPrivateFile(path: string): void {
  try {
    closeSync(openSync(path, 'a', 0o600))
  } catch (error) {
    throw writeFailure(path, error)
  }
}

function migrate(db: Database, path: string, migrations: Migrations): void {
  const version = () => pluck<number>(db, 'PRAGMA user_version')[0] ?? 0
  if (version() > migrations.length) throw failure('databaseNewer', { path })
  if (version() === migrations.length) return

  db.exec('BEGIN IMMEDIATE')
  // A corrupt database is not migrated, since writing to it would make recovery harder.
  if (version() > 0 && one<{ quick_check: string }>(db, 'PRAGMA quick_check(1)')?.quick_check !== 'ok')
    throw failure('databaseCorrupt', { path })
  // Read again: another process may have migrated while this one waited.
  for (const step of migrations.slice(version())) {
    if (typeof step === 'string') db.exec(step)
    else step(db)
    db.exec(`PRAGMA user_version = ${version() + 1}`)
  }
  db.exec('COMMIT')
}

function databaseFailure(path: string, error: unknown): unknown {
  const code = valueAt(error, ['errcode'])
  if (error instanceof Failure || typeof code !== 'number') return error
  const [BUSY, CORRUPT, FULL, NOT_A_DATABASE] = [5, 11, 13, 26]
  switch (code & 0xff) {
    case BUSY:
      return failure('lockTimeout', { path, seconds: BUSY_TIMEOUT_MS / 1000 })
    case FULL:
      return failure('diskFull', { path })
    case CORRUPT:
    case NOT_A_DATABASE:
      return failure('databaseCorrupt', { path })
    default:
      return failure('fileUnwritable', { path, cause: messageOf(error) })
  }
}

/** Loads node:sqlite without its "experimental" warning, which would land on the user's terminal. */
export function sqlite(): typeof import('node:sqlite') {
  // oxlint-disable-next-line typescript/unbound-method -- it is put back, not called
  const { emitWarning } = process
  process.emitWarning = () => undefined
  try {
    return process.getBuiltinModule('node:sqlite')
  } finally {
    process.emitWarning = emitWarning
  }
}
