import { one, pluck } from '#core/platform'
import type { Earlier } from '#shared/chat'
import { totalUsage } from '#shared/models'
import { LASTS, reads, USAGE } from './schema.ts'
import { messagesIn } from './store.ts'

const AT_LEAST = 50

/** The end of a conversation, from `from` or the start of a recent turn, so that long sessions open quickly. */
export const readTail = reads('readTail', (db, sessionId: string, from?: number) => {
  const turnStart = `SELECT id FROM messages WHERE session_id = ?1 AND body ->> 'role' = 'user' AND body ->> 'steers' IS NULL
    AND id <= (SELECT id FROM messages WHERE session_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ${AT_LEAST - 1})
    ORDER BY id DESC LIMIT 1`
  // If `from` has been set aside, the read starts with the version that took its place.
  const fork = one<{ id: number }>(db, 'SELECT follows + 1 AS id FROM set_aside WHERE id = ?', from ?? null)
  const start = fork?.id ?? from ?? one<{ id: number }>(db, turnStart, sessionId)?.id ?? 0
  const spent = pluck<string | null>(
    db,
    `SELECT ${USAGE} FROM messages INDEXED BY usage_of_messages WHERE session_id = ? AND id < ?`,
    sessionId,
    start,
  )
  const earlier: Earlier = {
    count: spent.length,
    usage: totalUsage(spent.flatMap((usage) => (usage ? { usage: JSON.parse(usage) } : []))),
    hasUpdate:
      messagesIn(db, sessionId, `${LASTS} = 'note' AND id < ${start} AND body ->> 'kind' = 'update'`).length >
      0,
  }
  return { messages: messagesIn(db, sessionId, `id >= ${start}`), earlier }
})
