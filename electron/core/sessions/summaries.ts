import { tuples, type Database } from '#core/platform'
import type { SessionSummary } from '#shared/chat'
import { failure } from '#shared/problems'
import { reads } from './schema.ts'

function summaries(db: Database, rest: string, value: string | number): SessionSummary[] {
  const sql = `SELECT id, title, source, model, created_at, updated_at, message_count FROM sessions ${rest}`
  return tuples<[string, string, string, string, number, number, number]>(db, sql, value).map(
    ([id, title, source, model, createdAt, updatedAt, messageCount]) => ({
      id,
      title,
      source,
      model,
      createdAt,
      updatedAt,
      messageCount,
    }),
  )
}

/** The most recently used first. */
export const sessionsIn = (db: Database, most: number = -1) =>
  summaries(db, 'ORDER BY updated_at DESC, rowid DESC LIMIT ?', most)
export const listSessions = reads('listSessions', sessionsIn)

export function summaryIn(db: Database, id: string): SessionSummary {
  const [summary] = summaries(db, 'WHERE id = ?', id)
  if (!summary) throw failure('sessionMissing', { id })
  return summary
}
