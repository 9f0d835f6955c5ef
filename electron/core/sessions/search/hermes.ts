// Searches Hermes's sessions. Its own FTS tables are not used: they differ from version to version,
// may need a tokenizer that we lack, and find neither short words nor words without their accents.
import { join } from 'node:path'
import type { Profile } from '#core/config'
import { all, each, one } from '#core/platform'
import { failure } from '#shared/problems'
import type { FoundSession, Marked } from '#shared/search'
import { titleFrom } from '../title.ts'
import { redact, type Fingerprint } from './erased.ts'
import { lookAtHermes, type HermesDb } from './hermes-db.ts'
import { IS_STRUCTURED, messageOfRow, selectRows, timeOf, type HermesRow } from './hermes-rows.ts'
import { searchedText, spokenIn } from './message-text.ts'
import { passageOf, snippetOf, type PassageRequest, type Transcript } from './passage.ts'
import { fits, type SearchQuery } from './query.ts'
import { consider, type Matches } from './rank.ts'

/** Rows scanned per connection, so that neither Hermes nor our other tasks wait long. */
const ROWS_PER_READ = 4000

function defineHermesQuery<Args extends unknown[], Value>(
  name: string,
  look: (hermes: HermesDb, ...args: Args) => Value,
) {
  const task = {
    name: `state.db:${name}`,
    run: (path: string, ...args: Args) => lookAtHermes(path, (hermes) => look(hermes, ...args)),
  }
  const query = (profile: Profile, ...args: Args) =>
    profile.host.offload(task, join(profile.dir, 'state.db'), ...args)
  return Object.assign(query, { task })
}

function conversationsIn(
  { db, column }: HermesDb,
  erased: Fingerprint[],
  condition: string,
  ...values: string[]
) {
  const text = (name: string) => `coalesce(CAST(${column('sessions', name)} AS TEXT), '')`
  const ofMessages = (value: string) => `(SELECT ${value} FROM messages WHERE session_id = sessions.id)`
  const started = `CAST(${column('sessions', 'started_at')} AS REAL)`
  return all<
    Record<'id' | 'title' | 'source' | 'model', string> &
      Record<'started' | 'updated' | 'count', number | null>
  >(
    db,
    `SELECT ${text('id')} AS id, ${text('title')} AS title, ${text('source')} AS source, ${text('model')} AS model,
       ${started} AS started, ${ofMessages('count(*)')} AS count,
       CAST(${ofMessages(`max(${column('messages', 'timestamp')})`)} AS REAL) AS updated
     FROM sessions WHERE ${condition}`,
    ...values,
  ).map(({ started: createdAt, updated, count, title, ...rest }): FoundSession => ({
    ...rest,
    origin: 'hermes',
    title: redact(title, erased),
    createdAt: timeOf(createdAt),
    updatedAt: timeOf(updated ?? createdAt),
    messageCount: count ?? 0,
  }))
}

/** Without the sessions that Hermes itself hides. */
export const listHermes = defineHermesQuery('list', (hermes, erased: Fingerprint[]) => {
  const [source, hidden] = [hermes.column('sessions', 'source'), hermes.column('sessions', 'hidden')]
  return conversationsIn(
    hermes,
    erased,
    `coalesce(${source}, '') NOT IN ('subagent', 'tool') AND NOT coalesce(${hidden}, 0)`,
  )
})

/** Scans the rows after an id. `next` is where to go on from, unless that was all. */
export const matchHermes = defineHermesQuery(
  'match',
  (hermes, after: number, query: SearchQuery, roles: string[] | undefined, erased: Fingerprint[]) => {
    const { db, column } = hermes
    const next = one<{ id: number }>(
      db,
      `SELECT id FROM messages WHERE id > ? ORDER BY id LIMIT 1 OFFSET ${ROWS_PER_READ}`,
      after,
    )?.id
    // LIKE rules out plain ASCII rows. The others have to be folded or unescaped first.
    const raw = `coalesce(content, '') || coalesce(${column('messages', 'tool_calls')}, '')`
    const runs = query.map(({ all: terms }) => terms.flatMap((term) => term.match(/[^\s"\\/:]+/g) ?? []))
    const longest = runs.map((found) =>
      found.reduce((best, run) => (run.length > best.length ? run : best), ''),
    )
    const mayMatch = `${IS_STRUCTURED} OR length(${raw}) != octet_length(${raw}) OR instr(${raw}, '\\u')
      OR ${longest.map(() => `${raw} LIKE ?`).join(' OR ')}`

    const matches: Matches = new Map()
    const sql = `${selectRows(hermes)} AND id > ? AND id <= ? AND (${mayMatch})`
    const patterns = longest.map((run) => `%${run}%`)
    for (const row of each<HermesRow>(db, sql, after, next ?? Number.MAX_SAFE_INTEGER, ...patterns)) {
      const message = (roles?.includes(row.role) ?? true) ? messageOfRow(row, []) : undefined
      const folded = message ? searchedText(message, []) : ''
      if (!message || !query.some((clause) => fits(folded, clause))) continue
      consider(matches, query, { ...row, folded: erased.length > 0 ? searchedText(message, erased) : folded })
    }
    return { matches, next }
  },
)

function firstMessage(hermes: HermesDb, sessionId: string, rest: string, erased: Fingerprint[]) {
  const row = one<HermesRow>(
    hermes.db,
    `${selectRows(hermes)} AND session_id = ? AND ${rest} LIMIT 1`,
    sessionId,
  )
  return row && messageOfRow(row, erased)
}

function openingTitle(hermes: HermesDb, sessionId: string, erased: Fingerprint[]): string {
  const opening = firstMessage(hermes, sessionId, "role = 'user' ORDER BY id", erased)
  return opening ? titleFrom(opening) : ''
}

/** By session id: the snippet, and a title for a conversation that Hermes gave none. */
export const describeHermes = defineHermesQuery(
  'describe',
  (hermes, wanted: [string, number | undefined][], terms: string[], erased: Fingerprint[]) => {
    const lastWords = "role IN ('user', 'assistant') AND content != '' ORDER BY id DESC"
    return new Map(
      wanted.map(([sessionId, id]): [string, { title: string; snippet?: Marked }] => {
        const message = firstMessage(hermes, sessionId, id === undefined ? lastWords : `id = ${id}`, erased)
        const snippet = message && snippetOf(message, terms, erased)
        return [sessionId, { title: openingTitle(hermes, sessionId, erased), snippet }]
      }),
    )
  },
)

/** `live` is what Hermes would send to its model. `whole` also has what it has compressed. */
function transcriptIn(
  hermes: HermesDb,
  id: string,
  part: 'live' | 'whole',
  erased: Fingerprint[],
  keep?: number,
): Transcript {
  const [conversation] = conversationsIn(hermes, erased, 'id = ?', id)
  if (!conversation) throw failure('sessionMissing', { id })
  const rows = all<HermesRow>(hermes.db, `${selectRows(hermes)} AND session_id = ? ORDER BY id`, id)
  // Compression copies the rows that it keeps.
  const keyOf = ({ role, seconds, content, parts, calls }: HermesRow) =>
    JSON.stringify([role, seconds, content, parts, calls])
  const liveKeys = new Set(rows.filter(({ live }) => live).map(keyOf))
  const shown = rows.filter(
    (row) => row.live || row.id === keep || (part === 'whole' && !liveKeys.has(keyOf(row))),
  )
  return {
    conversation: { ...conversation, title: conversation.title || openingTitle(hermes, id, erased) },
    messages: shown.flatMap((row) => messageOfRow(row, erased) ?? []),
  }
}

export const hermesTranscript = defineHermesQuery('transcript', transcriptIn)
export const hermesPassage = defineHermesQuery(
  'passage',
  (hermes, request: PassageRequest, erased: Fingerprint[]) =>
    passageOf(transcriptIn(hermes, request.sessionId, 'whole', erased, request.around), request, erased),
)

export const spokenInHermes = defineHermesQuery('spoken', (hermes, ids: string[], erased: Fingerprint[]) => {
  const sql = `${selectRows(hermes)} AND session_id = ? AND role IN ('user', 'assistant') ORDER BY id`
  return ids.map((id) =>
    spokenIn(
      all<HermesRow>(hermes.db, sql, id).flatMap((row) => messageOfRow(row, erased) ?? []),
      erased,
    ),
  )
})
