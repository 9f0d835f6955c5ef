// Searches our own sessions.
import type { Conversation } from '#shared/search.ts'
import { each, one, type Database } from '../home/database.ts'
import { reads } from '../sessions/schema.ts'
import { erasedIn } from '../sessions/search-index.ts'
import { messagesIn, sessionsIn, summaryIn, titleWithout } from '../sessions/store.ts'
import { passageOf, snippetOf, type PassageRequest, type Transcript } from './passage.ts'
import type { SearchQuery } from './query.ts'
import { consider, type Candidate, type Matches } from './rank.ts'

export interface Scope {
  roles?: string[]
  /** The session that asks. What it still has in view is left out. */
  asker?: string
}

/** Trigrams that cover the term. One of one or two characters has none. */
function trigramsOf(term: string): string[] {
  const chars = Array.from(term)
  const last = chars.length - 3
  return chars.flatMap((_, at) =>
    at === last || (at < last && at % 2 === 0)
      ? [
          `"${chars
            .slice(at, at + 3)
            .join('')
            .replaceAll('"', '""')}"`,
        ]
      : [],
  )
}

/** The id of the last message that a summary stands in for. */
function summarizedUpTo(db: Database, sessionId: string): number {
  const summary = messagesIn(db, sessionId, "body ->> 'kind' = 'summary'").at(-1)
  return summary && 'upTo' in summary ? summary.upTo : 0
}

export const matchOwn = reads('matchOwn', (db, query: SearchQuery, { roles, asker }: Scope): Matches => {
  const conditions = [
    query.map(({ all: terms }) => terms.map(() => 'instr(folded, ?)').join(' AND ')).join(' OR '),
  ]
  const values = query.flatMap((clause) => clause.all)
  // The index narrows the rows down. Where it cannot, as for a Korean word of two characters, all are read.
  const trigrams = query.map((clause) => clause.all.flatMap(trigramsOf).join(' AND '))
  if (trigrams.every(Boolean)) {
    conditions.push('id IN (SELECT rowid FROM search_index WHERE search_index MATCH ?)')
    values.push(trigrams.map((clause) => `(${clause})`).join(' OR '))
  }

  const matches: Matches = new Map()
  const outOfView = asker ? summarizedUpTo(db, asker) : 0
  const sql = `SELECT id, session_id AS sessionId, role, folded FROM search_text WHERE (${conditions.join(') AND (')})`
  for (const row of each<Candidate>(db, sql, ...values)) {
    const isInView = row.sessionId === asker && row.id > outOfView
    if (!isInView && (roles?.includes(row.role) ?? true)) consider(matches, query, row)
  }
  return matches
})

export const listOwn = reads('listOwn', (db) => {
  const erased = erasedIn(db)
  return sessionsIn(db).map((session): Conversation => ({
    ...session,
    title: titleWithout(db, session, erased),
    origin: 'talaria',
  }))
})

/** By session id. Where no message is named, the snippet is the conversation's last words. */
export const snippetsOfOwn = reads(
  'snippetsOfOwn',
  (db, wanted: [string, number | undefined][], terms: string[]) => {
    const erased = erasedIn(db)
    const lastWords = `SELECT id FROM messages WHERE session_id = ? AND body ->> 'role' != 'note' AND body ->> 'text' != ''
                     ORDER BY id DESC LIMIT 1`
    return new Map(
      wanted.flatMap(([sessionId, messageId]) => {
        const id = messageId ?? one<{ id: number }>(db, lastWords, sessionId)?.id ?? 0
        return messagesIn(db, sessionId, `id = ${id}`).map((message) => {
          const callId = message.role === 'tool' ? message.callId : undefined
          return [sessionId, { snippet: snippetOf(message, terms, erased), callId }] as const
        })
      }),
    )
  },
)

function transcriptIn(db: Database, id: string): Transcript {
  return { conversation: { ...summaryIn(db, id), origin: 'talaria' }, messages: messagesIn(db, id) }
}

export const ownTranscript = reads('ownTranscript', transcriptIn)
export const ownPassage = reads('ownPassage', (db, request: PassageRequest) => {
  const erased = erasedIn(db)
  const { conversation, messages } = transcriptIn(db, request.sessionId)
  return passageOf(
    { conversation: { ...conversation, title: titleWithout(db, conversation, erased) }, messages },
    request,
    erased,
  )
})
export const listErased = reads('listErased', erasedIn)
