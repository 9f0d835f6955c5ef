// Regenerate and Edit set messages aside as a version. Versions that follow the same message are alternatives.
import { all, execute, insert, one, pluck, type Database } from '#core/platform'
import type { BackgroundReview, Message, StoredMessage, Versions } from '#shared/chat'
import { failure } from '#shared/problems'
import { assertFree, assertHeld } from './lease.ts'
import { reads, updateSession, writes } from './schema.ts'
import { addMessage, firstUserMessage, messageInRow, messagesIn, type MessageRow } from './store.ts'
import { summaryIn } from './summaries.ts'
import { titleFrom } from './title.ts'

export interface EarlierVersion {
  /** The id of the message that it came after, or 0. */
  follows: number
  messages: StoredMessage[]
}

type AsideRow = MessageRow & { version: number; follows: number; review: string | null }

/**
 * Whether a message stays when the conversation from the id `from` on is replaced.
 * Notes belong to the whole session, except a passing event, and a summary that covers some of what goes.
 */
export function outlasts(message: StoredMessage, from: number): boolean {
  if (message.role !== 'note' || (message.kind === 'event' && message.isPassing)) return message.id < from
  return message.kind !== 'summary' || message.upTo < from
}

const NOT_A_NOTE = "session_id = ? AND body ->> 'role' != 'note'"

function idBefore(db: Database, sessionId: string, id: number): number {
  const sql = `SELECT id FROM messages WHERE ${NOT_A_NOTE} AND id < ? ORDER BY id DESC LIMIT 1`
  return pluck<number>(db, sql, sessionId, id)[0] ?? 0
}

/** The user's message that comes next after `follows`, if that is in the present conversation. */
function presentAfter(db: Database, sessionId: string, follows: number) {
  const sql = `SELECT id, body ->> 'text' AS text FROM messages WHERE ${NOT_A_NOTE} AND id > ? ORDER BY id LIMIT 1`
  const next = one<{ id: number; text: string }>(db, sql, sessionId, follows)
  return next && idBefore(db, sessionId, next.id) === follows ? next : undefined
}

/** Sets the present version aside. `from` is the lower of its id and that of the one that takes its place. */
function setAside(db: Database, sessionId: string, version: number, from = version): void {
  const opening = firstUserMessage(db, sessionId)
  if (opening?.id === version)
    execute(db, "UPDATE sessions SET title = '' WHERE id = ? AND title = ?", sessionId, titleFrom(opening))
  const follows = idBefore(db, sessionId, version)
  const going = messagesIn(db, sessionId, `id >= ${from}`).filter((message) => !outlasts(message, from))
  const copy = `INSERT INTO set_aside SELECT id, session_id, ?, ?, at, body,
      (SELECT json_set(reviews.body, '$.id', reviews.id, '$.at', reviews.at) FROM reviews WHERE up_to = messages.id)
    FROM messages WHERE id = ?`
  for (const { id } of going) {
    execute(db, copy, version, follows, id)
    execute(db, 'DELETE FROM messages WHERE id = ?', id)
  }
  updateSession(db, sessionId, 'message_count = message_count - ?', going.length)
}

function bringBack(db: Database, sessionId: string, row: AsideRow): void {
  const { id, at, ...message } = messageInRow(db, row)
  addMessage(db, sessionId, message, at, id)
  if (!row.review) return
  const { id: reviewId, at: began, ...review }: BackgroundReview & { at: number } = JSON.parse(row.review)
  const body = JSON.stringify(review.status === 'running' ? { ...review, status: 'stopped' } : review)
  insert(db, 'reviews', { id: reviewId, session_id: sessionId, up_to: id, at: began, body })
}

/** Stores a new version of the user's message `replaced`. */
export const addVersion = writes(
  'addVersion',
  (db, sessionId: string, replaced: number, message: Message, at: number, leaseToken: string) => {
    assertHeld(db, sessionId, leaseToken)
    setAside(db, sessionId, replaced)
    return addMessage(db, sessionId, message, at)
  },
)

/** Makes an earlier version the present one, with all that had followed it. */
export const restoreVersion = writes(
  'restoreVersion',
  (db, sessionId: string, version: number, now: number) => {
    assertFree(db, sessionId, now)
    const sql = 'SELECT * FROM set_aside WHERE session_id = ? AND version = ? ORDER BY id'
    const rows = all<AsideRow>(db, sql, sessionId, version)
    const present = rows[0] && presentAfter(db, sessionId, rows[0].follows)
    if (!present) throw failure('messageGone')
    const { updatedAt } = summaryIn(db, sessionId)
    setAside(db, sessionId, present.id, Math.min(present.id, version))
    for (const row of rows) bringBack(db, sessionId, row)
    execute(db, 'DELETE FROM set_aside WHERE session_id = ? AND version = ?', sessionId, version)
    updateSession(db, sessionId, 'updated_at = ?', updatedAt)
  },
)

export const listVersions = reads('listVersions', (db, sessionId: string): Versions => {
  const sql =
    "SELECT id, follows, body ->> 'text' AS text FROM set_aside WHERE session_id = ? AND id = version"
  const openings = all<{ id: number; follows: number; text: string }>(db, sql, sessionId)
  const versions: Versions = {}
  for (const [follows, others] of Map.groupBy(openings, (opening) => opening.follows)) {
    const present = presentAfter(db, sessionId, follows)
    if (!present) continue
    const oldestFirst = [...others, present].toSorted((a, b) => a.id - b.id)
    const wordings = Map.groupBy(oldestFirst, ({ text }) => text).values()
    versions[present.id] = Array.from(wordings, (alike) => alike.map(({ id }) => id))
  }
  return versions
})

export function earlierVersionsIn(db: Database, sessionId: string): EarlierVersion[] {
  const rows = all<AsideRow>(
    db,
    'SELECT * FROM set_aside WHERE session_id = ? ORDER BY version, id',
    sessionId,
  )
  return Array.from(Map.groupBy(rows, ({ version }) => version).values(), (own) => ({
    follows: own[0]?.follows ?? 0,
    messages: own.map((row) => messageInRow(db, row)),
  }))
}
