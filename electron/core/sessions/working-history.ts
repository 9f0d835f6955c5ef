// What a turn needs of a session. Its cost does not grow with what summaries have replaced.
import { realPath } from '#core/config'
import { type Database, all, pluck } from '#core/platform'
import type { StoredMessage } from '#shared/chat'
import { LASTS, reads } from './schema.ts'
import { messageInRow, messagesIn, type MessageRow } from './store.ts'

/** The model is told if one of these latest replaced edits is reverted. */
const EDITS_FOLLOWED = 5
const CHANGES_LISTED = 100

const LASTING = `FROM messages INDEXED BY messages_that_last WHERE session_id = ?1 AND ${LASTS} = ?2`

/** The messages up to `upTo` that still matter for this reason, without their images. */
export const lastingMessages = (db: Database, sessionId: string, reason: string, upTo: number, order = '') =>
  all<MessageRow>(
    db,
    `SELECT id, at, json_remove(body, '$.attachments', '$.images') AS body ${LASTING} AND id <= ?3 ${order}`,
    sessionId,
    reason,
    upTo,
  ).map((row) => messageInRow(db, row))

/** The files that the latest calls up to `upTo` changed, the latest last. */
export function changedPaths(db: Database, sessionId: string, upTo: number): string[] {
  const sql = `SELECT id, (SELECT json_group_array(value ->> 'path') FROM json_each(body, '$.changes')) AS changes,
    body ->> '$.edit.path' AS edit ${LASTING} AND id <= ?3 ORDER BY id DESC LIMIT ${CHANGES_LISTED}`
  return ['edit', 'changes']
    .flatMap((reason) =>
      all<{ id: number; changes: string; edit: string | null }>(db, sql, sessionId, reason, upTo),
    )
    .toSorted((a, b) => a.id - b.id)
    .flatMap(({ edit, changes }): string[] => [edit ?? [], JSON.parse(changes)].flat())
    .map((path) => realPath(db, path))
}

/** All that the latest summary does not cover, after those covered messages that still hold some state. */
export const workingHistory = reads('workingHistory', (db, sessionId: string): StoredMessage[] => {
  const [upTo] = pluck<number>(
    db,
    `SELECT body ->> 'upTo' ${LASTING} AND body ->> 'kind' = 'summary' ORDER BY id DESC LIMIT 1`,
    sessionId,
    'note',
  )
  if (upTo === undefined) return messagesIn(db, sessionId)
  return [
    ...lastingMessages(db, sessionId, 'note', upTo),
    ...lastingMessages(db, sessionId, 'state', upTo),
    ...lastingMessages(db, sessionId, 'edit', upTo, `ORDER BY id DESC LIMIT ${EDITS_FOLLOWED}`),
    ...messagesIn(db, sessionId, `id > ${upTo}`),
  ].toSorted((a, b) => a.id - b.id)
})
