import { one } from '#core/platform'
import type { Earlier } from '#shared/chat'
import { NO_TOKENS, totalUsage, USAGE_FIELDS, type TokenUsage } from '#shared/models'
import { reads } from './schema.ts'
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
  const totals = USAGE_FIELDS.map((name) => `sum(body ->> '$.usage.${name}') AS ${name}`)
  const sql = `SELECT count(*) AS count, total(body ->> 'kind' = 'update') AS updates, ${totals.join(', ')}
    FROM messages WHERE session_id = ? AND id < ?`
  const row = one<TokenUsage & { count: number; updates: number }>(db, sql, sessionId, start)
  const { count, updates, ...usage } = row ?? { ...NO_TOKENS, count: 0, updates: 0 }
  const earlier: Earlier = { count, usage: totalUsage([{ usage }]), hasUpdate: updates > 0 }
  return { messages: messagesIn(db, sessionId, `id >= ${start}`), earlier }
})
