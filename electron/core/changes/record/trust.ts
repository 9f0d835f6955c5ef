import { execute, sha256 } from '#core/platform'
import { writes } from './schema.ts'

/** The user vouches for an entry that is already on disk, so the scan no longer keeps it out of prefixes. */
export const trustEntry = writes('trustEntry', (db, entry: string) => {
  execute(db, 'INSERT OR IGNORE INTO accepted VALUES (?)', sha256(entry))
})
