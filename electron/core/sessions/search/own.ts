import { each, one, pluck, tuples, type Database } from '#core/platform'
import type { Message } from '#shared/chat'
import type { FoundSession } from '#shared/search'
import { reads } from '../schema.ts'
import { erasedIn } from '../search-index.ts'
import { messagesIn, titleWithout } from '../store.ts'
import { sessionsIn, summaryIn } from '../summaries.ts'
import { earlierVersionsIn } from '../versions.ts'
import type { Fingerprint } from './erased.ts'
import { spokenIn } from './message-text.ts'
import { passageOf, snippetOf, type PassageRequest, type Transcript } from './passage.ts'
import type { Clause, SearchQuery } from './query.ts'
import { consider, type Candidate, type Matches } from './rank.ts'

export interface Scope {
  roles?: string[]
  /** The session that searches. Its messages still in context are left out. */
  asker?: string
}

/** Trigrams that cover the term. A term shorter than three characters has none. */
function trigramsOf(term: string): string[] {
  const chars = Array.from(term)
  const last = chars.length - 3
  const quoted = (trigram: string[]) => `"${trigram.join('').replaceAll('"', '""')}"`
  return chars.flatMap((_, at) =>
    at === last || (at < last && at % 2 === 0) ? quoted(chars.slice(at, at + 3)) : [],
  )
}

/** The id of the last message that a summary stands in for. */
function summarizedUpTo(db: Database, sessionId: string): number {
  const summary = messagesIn(db, sessionId, "body ->> 'kind' = 'summary'").at(-1)
  return summary && 'upTo' in summary ? summary.upTo : 0
}

/** Past this many, a word is so common that scoring every message would be slow and tell little. */
const MOST_SCORED = 5000

export const matchOwn = reads('matchOwn', (db, query: SearchQuery, { roles, asker }: Scope): Matches => {
  const holds = ({ all, none }: Clause) =>
    [...all.map(() => 'instr(folded, ?)'), ...none.map(() => 'NOT instr(folded, ?)')].join(' AND ')
  const conditions = [query.map(holds).join(' OR ')]
  const values: (string | number)[] = query.flatMap(({ all, none }) => [...all, ...none])
  if (roles) {
    conditions.push('role IN (SELECT value FROM json_each(?))')
    values.push(JSON.stringify(roles))
  }
  if (asker) {
    conditions.push('session_id != ? OR id <= ?')
    values.push(asker, summarizedUpTo(db, asker))
  }

  // The index narrows the rows down. Where it cannot, as for a Korean word of two characters, all are read.
  const trigrams = query.map((clause) => clause.all.flatMap(trigramsOf).join(' AND '))
  const narrowed = `SELECT rowid FROM search_index WHERE search_index MATCH ? LIMIT ${MOST_SCORED + 1}`
  const asked = trigrams.every(Boolean) && trigrams.map((clause) => `(${clause})`).join(' OR ')
  const ids = asked ? pluck<number>(db, narrowed, asked) : undefined
  const isFew = ids && ids.length <= MOST_SCORED
  if (isFew) {
    conditions.push('id IN (SELECT value FROM json_each(?))')
    values.push(JSON.stringify(ids))
  }

  const where = `WHERE (${conditions.join(') AND (')})`
  if (asked && !isFew) return matchRoughly(db, query, where, values)
  const sql = `SELECT id, session_id AS sessionId, role, folded FROM search_text ${where} LIMIT ${MOST_SCORED + 1}`
  const rows = [...each<Candidate>(db, sql, ...values)]
  if (rows.length > MOST_SCORED) return matchRoughly(db, query, where, values)
  const matches: Matches = new Map()
  for (const row of rows) consider(matches, query, row)
  return matches
})

/** Scores only one message per session: the shortest match, preferring the user's own. */
function matchRoughly(db: Database, query: SearchQuery, where: string, values: (string | number)[]): Matches {
  // OFFSET keeps SQLite from merging this into the next query, which would then sort the texts themselves.
  const weighed = `SELECT id, session_id, octet_length(folded) + iif(role = 'user', 0, iif(role = 'tool', 2e9, 1e9)) AS weight
    FROM search_text ${where} LIMIT -1 OFFSET 0`
  const sql = `SELECT id, session_id AS sessionId, role, folded, count FROM search_text JOIN (
    SELECT id, count(*) AS count, min(weight) FROM (${weighed}) GROUP BY session_id) USING (id)`
  const matches: Matches = new Map()
  for (const { count, ...row } of each<Candidate & { count: number }>(db, sql, ...values))
    consider(matches, query, row, count)
  return matches
}

export const listOwn = reads('listOwn', (db) => {
  const erased = erasedIn(db)
  return sessionsIn(db).map((session): FoundSession => ({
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
    const ids = wanted.map(
      ([sessionId, messageId]) => messageId ?? one<{ id: number }>(db, lastWords, sessionId)?.id,
    )
    const sql = 'SELECT session_id, body FROM messages WHERE id IN (SELECT value FROM json_each(?))'
    return new Map(
      tuples<[string, string]>(db, sql, JSON.stringify(ids)).map(([sessionId, body]) => {
        const message: Message = JSON.parse(body)
        const callId = message.role === 'tool' ? message.callId : undefined
        return [sessionId, { snippet: snippetOf(message, terms, erased), callId }]
      }),
    )
  },
)

function transcriptIn(db: Database, id: string): Transcript {
  return { conversation: { ...summaryIn(db, id), origin: 'talaria' }, messages: messagesIn(db, id) }
}

export const ownTranscript = reads('ownTranscript', (db, id: string): Transcript => ({
  ...transcriptIn(db, id),
  earlierVersions: earlierVersionsIn(db, id),
}))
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

export const spokenInOwn = reads('spokenInOwn', (db, ids: string[], erased: Fingerprint[]) =>
  ids.map((id) => spokenIn(messagesIn(db, id, "body ->> 'role' IN ('user', 'assistant')"), erased)),
)
