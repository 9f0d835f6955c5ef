import { all, execute } from '#core/platform'
import type { SessionSummary } from '#shared/chat'
import { assertFree } from './lease.ts'
import { reads, writes } from './schema.ts'
import { purgeIndex } from './search-index.ts'

export const deleteRows = writes('deleteRows', (db, ids: string[], now: number) => {
  for (const id of ids) {
    assertFree(db, id, now)
    execute(db, 'DELETE FROM sessions WHERE id = ?', id)
  }
  execute(db, 'DELETE FROM prefixes WHERE sha256 NOT IN (SELECT prefix FROM sessions)')
  purgeIndex(db)
})

/** The sessions whose prefix or messages hold a text. */
export const sessionsHolding = reads('sessionsHolding', (db, text: string) => {
  // Messages are JSON, and a tool's reply is JSON inside that.
  const escaped = JSON.stringify(text).slice(1, -1)
  return all<Pick<SessionSummary, 'id' | 'title' | 'updatedAt'>>(
    db,
    `SELECT id, title, updated_at AS updatedAt FROM sessions
     WHERE prefix IN (SELECT sha256 FROM prefixes WHERE instr(system, ?1)) OR instr(opening, ?2)
        OR id IN (SELECT session_id FROM messages WHERE instr(body, ?2) OR instr(body, ?3))
        OR id IN (SELECT session_id FROM set_aside WHERE instr(body, ?2) OR instr(body, ?3))
     ORDER BY updated_at DESC`,
    text,
    escaped,
    JSON.stringify(escaped).slice(1, -1),
  )
})
