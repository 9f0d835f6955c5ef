// Keeps the index in step with the messages. A deleted message leaves it by cascade.
import { all, execute, insert, type Database } from '#core/platform'
import type { Message } from '#shared/chat'
import type { Fingerprint } from './search/erased.ts'
import { searchedText } from './search/message-text.ts'

export const erasedIn = (db: Database) => all<Fingerprint>(db, 'SELECT length, hint, sha256 FROM erased')

export function indexMessage(db: Database, sessionId: string, id: number, message: Message): void {
  const folded = searchedText(message, erasedIn(db))
  if (folded) insert(db, 'search_text', { id, session_id: sessionId, role: message.role, folded })
}

export function reindexMessage(db: Database, sessionId: string, id: number, message: Message): void {
  execute(db, 'DELETE FROM search_text WHERE id = ?', id)
  indexMessage(db, sessionId, id, message)
}

/**
 * A deleted row is only marked as such in the index; this takes it out of the file.
 * FTS5's own secure-delete takes ten seconds for one long session among 100,000 messages.
 */
export function purgeIndex(db: Database): void {
  db.exec("INSERT INTO search_index (search_index) VALUES ('optimize')")
}
