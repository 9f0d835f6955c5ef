import { type Database, one, pluck } from '#core/platform'
import { type Earlier, todosIn, rulesCarried } from '#shared/chat'
import { totalUsage } from '#shared/models'
import { changedPaths, lastingMessages } from './working-history.ts'
import { reads, USAGE } from './schema.ts'
import { messagesIn } from './store.ts'

const AT_LEAST = 50

/** The id of the turn's first message that leaves at least a page of messages before `end`. */
function pageStart(db: Database, sessionId: string, end = Number.MAX_SAFE_INTEGER): number {
  const sql = `SELECT id FROM messages WHERE session_id = ?1 AND body ->> 'role' = 'user' AND body ->> 'steers' IS NULL
    AND id <= (SELECT id FROM messages WHERE session_id = ?1 AND id < ?2 ORDER BY id DESC LIMIT 1 OFFSET ${AT_LEAST - 1})
    ORDER BY id DESC LIMIT 1`
  return pluck<number>(db, sql, sessionId, end)[0] ?? 0
}

function earlierThan(db: Database, sessionId: string, start: number): Earlier {
  const spent = pluck<string | null>(
    db,
    `SELECT ${USAGE} FROM messages INDEXED BY usage_of_messages WHERE session_id = ? AND id < ?`,
    sessionId,
    start,
  )
  const lasting = ['note', 'state']
    .flatMap((kind) => lastingMessages(db, sessionId, kind, start - 1))
    .toSorted((a, b) => a.id - b.id)
  return {
    count: spent.length,
    usage: totalUsage(spent.flatMap((usage) => (usage ? { usage: JSON.parse(usage) } : []))),
    hasUpdate: lasting.some((message) => message.role === 'note' && message.kind === 'update'),
    todos: todosIn(lasting),
    rules: rulesCarried(lasting),
    changed: changedPaths(db, sessionId, start - 1),
  }
}

/** The end of a conversation, from `from` or the start of a recent turn, so that long sessions open quickly. */
export const readTail = reads('readTail', (db, sessionId: string, from?: number) => {
  // If `from` has been set aside, the read starts with the version that took its place.
  const fork = one<{ id: number }>(db, 'SELECT follows + 1 AS id FROM set_aside WHERE id = ?', from ?? null)
  const start = fork?.id ?? from ?? pageStart(db, sessionId)
  return { messages: messagesIn(db, sessionId, `id >= ${start}`), earlier: earlierThan(db, sessionId, start) }
})

/** The few turns before a message. */
export const readPage = reads('readPage', (db, sessionId: string, before: number) => {
  const start = pageStart(db, sessionId, before)
  return {
    messages: messagesIn(db, sessionId, `id >= ${start} AND id < ${before}`),
    earlier: earlierThan(db, sessionId, start),
  }
})
