// Opens Hermes's state.db for one look. It is never written, and Hermes may be writing it meanwhile.
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs'
import { failure, Failure, messageOf } from '#shared/problem.ts'
import { valueAt } from '#shared/values.ts'
import { all, sqlite, type Database } from '../home/database.ts'
import { errorCode, isMissing } from '../home/file-errors.ts'

export interface HermesDb {
  db: Database
  /** SQL for a column, or for `absent` where this version of Hermes lacks it. */
  column(this: void, table: Table, name: string, absent?: string): string
}

type Table = keyof typeof REQUIRED
const REQUIRED = { sessions: ['id'], messages: ['id', 'session_id', 'role', 'content'] }
const BUSY_TIMEOUT_MS = 500
const TRIES = 3

/** Undefined if Hermes has kept no session here. */
export function lookAtHermes<T>(path: string, look: (hermes: HermesDb) => T): T | undefined {
  try {
    const file = realpathSync(path)
    for (let tries = 0; tries < TRIES; tries++) {
      const stamp = restingStamp(file)
      if (!stamp) return connect(file, path, look)
      // Even a reader would create -wal and -shm here, and leave them. So it reads without locks,
      // and keeps what it saw only if no writer came meanwhile.
      try {
        const value = connect(`file:${file.replace(/[%?#]/g, encodeURIComponent)}?immutable=1`, path, look)
        if (restingStamp(file) === stamp) return value
      } catch (error) {
        if (restingStamp(file) === stamp) throw error
      }
    }
    throw failure('hermesBusy', { path })
  } catch (error) {
    if (isMissing(error)) return undefined
    throw explainFault(path, error)
  }
}

/** Set for a database in WAL mode that nobody has open. It changes with each write. */
function restingStamp(file: string): string | undefined {
  if (existsSync(`${file}-wal`)) return undefined
  const header = Buffer.alloc(20)
  const descriptor = openSync(file, 'r')
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  const { ino, size, mtimeNs } = statSync(file, { bigint: true })
  const [READ_VERSION, WAL] = [19, 2]
  return header[READ_VERSION] === WAL ? `${ino} ${size} ${mtimeNs}` : undefined
}

function connect<T>(location: string, path: string, look: (hermes: HermesDb) => T): T | undefined {
  using db = new (sqlite().DatabaseSync)(location, { readOnly: true, timeout: BUSY_TIMEOUT_MS })
  db.exec('BEGIN')
  const columnsOf = (table: Table) =>
    all<{ name: string }>(db, 'SELECT name FROM pragma_table_info(?)', table).map(({ name }) => name)
  const columns = { sessions: columnsOf('sessions'), messages: columnsOf('messages') }
  if (columns.messages.length === 0 && isBeingCreated(db)) return undefined

  for (const table of ['sessions', 'messages'] as const) {
    const missing = REQUIRED[table].find((name) => !columns[table].includes(name))
    if (missing) throw failure('hermesLayout', { path, column: `${table}.${missing}` })
  }
  return look({
    db,
    column: (table, name, absent = 'NULL') => (columns[table].includes(name) ? `${table}.${name}` : absent),
  })
}

/** Hermes makes its tables one by one, `schema_version` first, and fills that in once all are there. */
function isBeingCreated(db: Database): boolean {
  const names = all<{ name: string }>(db, 'SELECT name FROM sqlite_master').map(({ name }) => name)
  if (!names.includes('schema_version')) return names.length === 0
  return all(db, 'SELECT 1 FROM schema_version').length === 0
}

function explainFault(path: string, error: unknown): unknown {
  if (error instanceof Failure) return error
  const code = valueAt(error, ['errcode'])
  const [BUSY, LOCKED, CORRUPT, NOT_A_DATABASE] = [5, 6, 11, 26]
  switch (typeof code === 'number' && code & 0xff) {
    case BUSY:
    case LOCKED:
      return failure('hermesBusy', { path })
    case CORRUPT:
    case NOT_A_DATABASE:
      return failure('hermesCorrupt', { path })
    default:
      return failure('hermesUnreadable', { path, cause: code ? messageOf(error) : errorCode(error) })
  }
}
