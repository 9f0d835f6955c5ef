import { pluck } from '#core/platform'
import { reads } from './schema.ts'

/** The user's latest messages in the sessions that a surface opened, oldest first. */
export const listTyped = reads('listTyped', (db, source: string, limit: number) =>
  pluck<string>(
    db,
    `SELECT body ->> 'text' AS text FROM messages
     WHERE session_id IN (SELECT id FROM sessions WHERE source = ?) AND body ->> 'role' = 'user'
     ORDER BY id DESC LIMIT ?`,
    source,
    limit,
  ).toReversed(),
)
