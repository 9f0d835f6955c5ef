// Opens Hermes's state.db for one read, whichever version of Hermes made it.
import { all, errorCode, isMissing, pluck, readForeignDatabase, type Database } from '#core/platform'
import { valueAt } from '#shared/lib'
import { failure, Failure, messageOf } from '#shared/problems'

export interface HermesDb {
  db: Database
  /** SQL for a column, or for `absent` where this version of Hermes lacks it. */
  column(this: void, table: Table, name: string, absent?: string): string
}

type Table = keyof typeof REQUIRED
const REQUIRED = { sessions: ['id'], messages: ['id', 'session_id', 'role', 'content'] }

/** Undefined if Hermes has kept no session here. */
export function lookAtHermes<T>(path: string, look: (hermes: HermesDb) => T): T | undefined {
  try {
    return readForeignDatabase(path, (db) => withLayout(db, path, look))
  } catch (error) {
    if (isMissing(error)) return undefined
    throw explainFault(path, error)
  }
}

function withLayout<T>(db: Database, path: string, look: (hermes: HermesDb) => T): T | undefined {
  const columnsOf = (table: Table) => pluck<string>(db, 'SELECT name FROM pragma_table_info(?)', table)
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
  const names = pluck<string>(db, 'SELECT name FROM sqlite_master')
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
