import { all, execute, type Database } from '#core/platform'
import {
  fingerprintOf,
  foldText,
  messagesIn,
  readableText,
  reindexMessage,
  SEARCHED_CHARS,
  sessionsIn,
  titleWithout,
} from '#core/sessions'

/** Takes a text out of the index and the titles, and keeps it out of results from now on. */
export function eraseFromSearch(db: Database, text: string): void {
  const fingerprint = fingerprintOf(text)
  const { sha256, length, hint } = fingerprint
  execute(db, 'INSERT OR IGNORE INTO erased (sha256, length, hint) VALUES (?, ?, ?)', sha256, length, hint)

  // A row that was cut may end in the first part of the text.
  const suspects = all<{ id: number; sessionId: string }>(
    db,
    'SELECT id, session_id AS sessionId FROM search_text WHERE instr(folded, ?) OR octet_length(folded) >= ?',
    foldText(text).trim(),
    SEARCHED_CHARS.tool,
  )
  for (const { id, sessionId } of suspects) {
    for (const message of messagesIn(db, sessionId, `id = ${id}`))
      if (readableText(message, [fingerprint]) !== readableText(message, []))
        reindexMessage(db, sessionId, id, message)
  }

  for (const session of sessionsIn(db)) {
    const left = titleWithout(db, session, [fingerprint])
    if (left !== session.title) execute(db, 'UPDATE sessions SET title = ? WHERE id = ?', left, session.id)
  }
}
