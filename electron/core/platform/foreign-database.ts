// Reads a database of Hermes's. It is never written, and Hermes may be writing it meanwhile.
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs'
import { failure } from '#shared/problems'
import { sqlite, type Database } from './sqlite.ts'

const BUSY_TIMEOUT_MS = 500
const TRIES = 3

export function readForeignDatabase<T>(path: string, look: (db: Database) => T): T {
  const file = realpathSync(path)
  for (let tries = 0; tries < TRIES; tries++) {
    const stamp = restingStamp(file)
    if (!stamp) return connect(file, look)
    // A normal reader would leave -wal and -shm files, so this reads without locks and retries after a write.
    try {
      const value = connect(`file:${file.replace(/[%?#]/g, encodeURIComponent)}?immutable=1`, look)
      if (restingStamp(file) === stamp) return value
    } catch (error) {
      if (restingStamp(file) === stamp) throw error
    }
  }
  throw failure('hermesBusy', { path })
}

/** A stamp that changes with each write, for a WAL database that nobody has open; otherwise undefined. */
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

function connect<T>(location: string, look: (db: Database) => T): T {
  using db = new (sqlite().DatabaseSync)(location, { readOnly: true, timeout: BUSY_TIMEOUT_MS })
  db.exec('BEGIN')
  return look(db)
}
