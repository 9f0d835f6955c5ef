import { realPath, storedPath } from '#core/config'
import { all, execute, insert, one, type Database } from '#core/platform'
import type {
  Message,
  Prefix,
  Session,
  SessionOpening,
  SessionSummary,
  StoredMessage,
  UserMessage,
} from '#shared/chat'
import { countChars, oneLine } from '#shared/lib'
import type { ModelChoice } from '#shared/models'
import { failure } from '#shared/problems'
import { MAX_TITLE_CHARS } from '#shared/search'
import { assertHeld } from './lease.ts'
import { packedBody, unpackedBody } from './pieces.ts'
import { LASTS, reads, updateSession, writes } from './schema.ts'
import { indexMessage } from './search-index.ts'
import { redact, type Fingerprint } from './search/erased.ts'
import { summaryIn } from './summaries.ts'
import { titleFrom } from './title.ts'

export interface NewSession {
  id: string
  source: string
  at: number
  prefix: Prefix
  opening: SessionOpening
  choice?: ModelChoice
  title?: string
}

function sessionIn(db: Database, id: string): Session {
  const row = one<
    Record<'sha256' | 'system' | 'tools' | 'sections' | 'opening', string> & { choice: string | null }
  >(
    db,
    'SELECT sha256, system, tools, sections, opening, choice FROM sessions JOIN prefixes ON sha256 = prefix WHERE id = ?',
    id,
  )
  if (!row) throw failure('sessionMissing', { id })
  const { sha256, system, tools, sections, opening, choice } = row
  const opened: SessionOpening = JSON.parse(opening)
  return {
    ...summaryIn(db, id),
    ...opened,
    cwd: realPath(db, opened.cwd),
    choice: choice ? JSON.parse(choice) : undefined,
    prefix: { system, tools: JSON.parse(tools), sections: JSON.parse(sections), sha256 },
  }
}

export const insertSession = writes(
  'insertSession',
  (db, { id, source, at, prefix, opening, choice, title = '' }: NewSession) => {
    execute(
      db,
      'INSERT OR IGNORE INTO prefixes VALUES (?, ?, ?)',
      prefix.sha256,
      prefix.system,
      JSON.stringify(prefix.tools),
    )
    insert(db, 'sessions', {
      id,
      source,
      title,
      created_at: at,
      updated_at: at,
      prefix: prefix.sha256,
      sections: JSON.stringify(prefix.sections),
      opening: JSON.stringify({ ...opening, cwd: storedPath(db, opening.cwd) }),
      choice: choice && JSON.stringify(choice),
    })
    return sessionIn(db, id)
  },
)

export const getSession = reads('getSession', sessionIn)

export interface MessageRow {
  id: number
  at: number
  body: string
}

function withEditPath(message: Message, convert: (path: string) => string): Message {
  if (message.role !== 'tool') return message
  const moved = <Change extends { path: string }>(change: Change) => ({
    ...change,
    path: convert(change.path),
  })
  const { edit, changes } = message
  return { ...message, ...(edit && { edit: moved(edit) }), ...(changes && { changes: changes.map(moved) }) }
}

export const messageInRow = (db: Database, { id, at, body }: MessageRow): StoredMessage => ({
  ...withEditPath(unpackedBody(db, body), (path) => realPath(db, path)),
  id,
  at,
})

export function messagesIn(db: Database, sessionId: string, condition = 'TRUE'): StoredMessage[] {
  const sql = `SELECT id, at, body FROM messages WHERE session_id = ? AND ${condition} ORDER BY id`
  return all<MessageRow>(db, sql, sessionId).map((row) => messageInRow(db, row))
}

export const listMessages = reads('listMessages', (db, sessionId: string) => messagesIn(db, sessionId))
export const listNotes = reads('listNotes', (db, sessionId: string) =>
  messagesIn(db, sessionId, `${LASTS} = 'note'`),
)

export function firstUserMessage(
  db: Database,
  sessionId: string,
): (UserMessage & { id: number }) | undefined {
  const sql =
    "SELECT id, body FROM messages WHERE session_id = ? AND body ->> 'role' = 'user' ORDER BY id LIMIT 1"
  const row = one<{ id: number; body: string }>(db, sql, sessionId)
  return row && { ...JSON.parse(row.body), id: row.id }
}

/** A title truncated from the first message may end in part of an erased text, so it is made again. */
export function titleWithout(db: Database, { id, title }: SessionSummary, erased: Fingerprint[]): string {
  const opening = erased.length > 0 && title.endsWith('…') ? firstUserMessage(db, id) : undefined
  return opening && titleFrom(opening) === title
    ? titleFrom({ ...opening, text: redact(opening.text, erased) })
    : redact(title, erased)
}

/** `knownId` is for a message that comes back from an earlier version. */
export function addMessage(
  db: Database,
  sessionId: string,
  message: Message,
  at: number,
  knownId?: number,
): StoredMessage {
  const assignments = `updated_at = ?, message_count = message_count + 1, model = coalesce(?, model),
    title = iif(title = '', ?, title)`
  const model = message.role === 'assistant' ? message.model : null
  updateSession(db, sessionId, assignments, at, model, titleFrom(message))
  const body = packedBody(
    db,
    sessionId,
    withEditPath(message, (path) => storedPath(db, path)),
  )
  const id = insert(db, 'messages', { id: knownId, session_id: sessionId, at, body })
  indexMessage(db, sessionId, id, message)
  return { ...message, id, at }
}

export const appendMessage = writes(
  'appendMessage',
  (db, sessionId: string, message: Message, at: number, leaseToken?: string): StoredMessage => {
    if (leaseToken) assertHeld(db, sessionId, leaseToken)
    return addMessage(db, sessionId, message, at)
  },
)

/** Updates a message's context parts. Its text must not change, as it is not indexed again. */
export const amendMessage = writes(
  'amendMessage',
  (db, sessionId: string, { id, at: _, ...message }: StoredMessage, leaseToken: string) => {
    assertHeld(db, sessionId, leaseToken)
    execute(
      db,
      'UPDATE messages SET body = ? WHERE id = ? AND session_id = ?',
      JSON.stringify(message),
      id,
      sessionId,
    )
  },
)

/** Adds messages that were written elsewhere, all or none. They keep their times, and so does the session. */
export const copyMessages = writes('copyMessages', (db, sessionId: string, messages: StoredMessage[]) => {
  const { updatedAt } = summaryIn(db, sessionId)
  for (const { id: _, at, ...message } of messages) addMessage(db, sessionId, message, at)
  updateSession(db, sessionId, 'updated_at = ?', updatedAt)
})

/** Resolves to the title as it was saved: on one line. */
export const renameSession = writes('renameSession', (db, id: string, given: string) => {
  const title = oneLine(given)
  if (!title) throw failure('titleEmpty')
  if (countChars(title) > MAX_TITLE_CHARS) throw failure('titleTooLong', { limit: MAX_TITLE_CHARS })
  updateSession(db, id, 'title = ?', title)
  return title
})

/** Without a choice, the session follows the profile's model again. */
export const chooseModel = writes('chooseModel', (db, id: string, choice?: ModelChoice) => {
  updateSession(db, id, 'choice = ?', choice ? JSON.stringify(choice) : null)
})
