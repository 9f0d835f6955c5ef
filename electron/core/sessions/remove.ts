import { execute } from '#core/platform'
import { assertFree } from './lease.ts'
import { writes } from './schema.ts'
import { purgeIndex } from './search-index.ts'

export const deleteRows = writes('deleteRows', (db, ids: string[], now: number) => {
  for (const id of ids) {
    assertFree(db, id, now)
    execute(db, 'DELETE FROM sessions WHERE id = ?', id)
  }
  execute(db, 'DELETE FROM prefixes WHERE sha256 NOT IN (SELECT prefix FROM sessions)')
  purgeIndex(db)
})
