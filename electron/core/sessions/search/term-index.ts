// Our own index of both apps' conversations, for ranking. It is derived, and can be deleted at any time.
import { defineDatabase } from '#core/config'
import { all, execute, one, tuples, type Database } from '#core/platform'
import { countTerms, saturated, termsIn, termWeight, type Tuning } from '#shared/ranking'

export const TERM_INDEX = 'search.db'
const CONVERSATIONS: Tuning = { repeats: 1.6, length: 0.4 }
/** How much it adds that the words stand in one message, and that some are in the one before or after. */
const TOGETHER = { weight: 0.8, beside: 0.6 }
const MOST_PLACES = 200

const { reads, writes } = defineDatabase(TERM_INDEX, [
  `
  CREATE TABLE conversations (
    id INTEGER PRIMARY KEY,
    -- The origin and the session's id.
    key TEXT NOT NULL UNIQUE,
    stamp TEXT NOT NULL,
    length INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE contents (
    id INTEGER PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
    message_ids TEXT NOT NULL,
    terms TEXT NOT NULL
  ) STRICT;

  -- The places count messages from zero. A term of the date has none, and holds for every message.
  CREATE TABLE postings (
    term TEXT NOT NULL,
    conversation INTEGER NOT NULL,
    count INTEGER NOT NULL,
    places TEXT NOT NULL,
    PRIMARY KEY (term, conversation)
  ) STRICT, WITHOUT ROWID;
  `,
])

export interface Indexable {
  key: string
  stamp: string
  /** Its date. */
  heading: string
  messages: { id: number; text: string }[]
}

export interface Near {
  key: string
  score: number
  messageId?: number
  terms: string[]
}

function remove(db: Database, key: string): void {
  const row = one<{ id: number; terms: string }>(
    db,
    'SELECT id, terms FROM conversations JOIN contents USING (id) WHERE key = ?',
    key,
  )
  if (!row) return
  execute(
    db,
    'DELETE FROM postings WHERE conversation = ? AND term IN (SELECT value FROM json_each(?))',
    row.id,
    row.terms,
  )
  execute(db, 'DELETE FROM conversations WHERE id = ?', row.id)
}

function add(db: Database, { key, stamp, heading, messages }: Indexable): void {
  const said = messages.map(({ text }) => termsIn(text))
  const everywhere = termsIn(heading)
  const counts = countTerms([...said.flat(), ...everywhere])
  const places = new Map<string, number[]>()
  for (const [at, terms] of said.entries())
    for (const term of new Set(terms))
      places.set(term, [...(places.get(term) ?? []).slice(1 - MOST_PLACES), at])
  for (const term of everywhere) places.delete(term)
  const length = counts.values().reduce((sum, count) => sum + count, 0)
  const id =
    one<{ id: number }>(
      db,
      'INSERT INTO conversations VALUES (NULL, ?, ?, ?) RETURNING id',
      key,
      stamp,
      length,
    )?.id ?? 0
  execute(
    db,
    'INSERT INTO contents VALUES (?, ?, ?)',
    id,
    JSON.stringify(messages.map((message) => message.id)),
    JSON.stringify([...counts.keys()]),
  )
  const rows = [...counts].map(([term, count]) => [term, count, (places.get(term) ?? []).join(' ')])
  execute(
    db,
    'INSERT INTO postings SELECT value ->> 0, ?, value ->> 1, value ->> 2 FROM json_each(?)',
    id,
    JSON.stringify(rows),
  )
}

export const indexedStamps = reads(
  'indexedStamps',
  (db) => new Map(tuples<[string, string]>(db, 'SELECT key, stamp FROM conversations')),
)

export const updateIndex = writes('updateIndex', (db, gone: string[], fresh: Indexable[]) => {
  for (const key of [...gone, ...fresh.map((conversation) => conversation.key)]) remove(db, key)
  for (const conversation of fresh) add(db, conversation)
})

interface Posting {
  term: string
  weight: number
  places: number[]
}

/** The message around which most of the query's weight lies, and that weight. */
function richestPlace(postings: Posting[]): { at?: number; weight: number } {
  const weights = new Map<number, number>()
  let everywhere = 0
  for (const { weight, places } of postings) {
    if (places.length === 0) everywhere += weight
    const shares = new Map([
      ...places.flatMap(
        (at) =>
          [
            [at - 1, TOGETHER.beside],
            [at + 1, TOGETHER.beside],
          ] as const,
      ),
      ...places.map((at) => [at, 1] as const),
    ])
    for (const [at, share] of shares) weights.set(at, (weights.get(at) ?? 0) + weight * share)
  }
  const [at, weight = 0] =
    [...weights].reduce<[number, number] | undefined>(
      (most, next) => (most && most[1] >= next[1] ? most : next),
      undefined,
    ) ?? []
  return { at, weight: weight + everywhere }
}

/** The best `limit` of the conversations with these keys. */
export const rankIndexed = reads(
  'rankIndexed',
  (db, query: Map<string, number>, keys: string[], limit: number): Near[] => {
    const indexed = all<{ id: number; key: string; length: number }>(
      db,
      'SELECT id, key, length FROM conversations',
    )
    const usual = indexed.reduce((sum, { length }) => sum + length, 0) / indexed.length
    const wanted = new Set(keys)
    const found = new Map(
      indexed
        .filter(({ key }) => wanted.has(key))
        .map((row) => [
          row.id,
          { ...row, score: 0, postings: new Array<Omit<Posting, 'places'> & { places: string }>() },
        ]),
    )
    for (const [term, asked] of query) {
      const rows = tuples<[number, number, string]>(
        db,
        'SELECT conversation, count, places FROM postings WHERE term = ?',
        term,
      )
      const weight = termWeight(term, asked, rows.length, indexed.length)
      for (const [id, count, places] of rows) {
        const conversation = found.get(id)
        if (!conversation) continue
        conversation.score += weight * saturated(count, conversation.length / usual, CONVERSATIONS)
        conversation.postings.push({ term, weight, places })
      }
    }
    return [...found.values()]
      .filter(({ score }) => score > 0)
      .toSorted((a, b) => b.score - a.score)
      .slice(0, 3 * limit + 20)
      .map(({ id, key, score, postings }): Near => {
        const { at, weight } = richestPlace(
          postings.map((posting) => ({
            ...posting,
            places: posting.places ? posting.places.split(' ').map(Number) : [],
          })),
        )
        const messageId =
          at === undefined
            ? undefined
            : one<{ id: number | null }>(
                db,
                'SELECT message_ids ->> ? AS id FROM contents WHERE id = ?',
                `$[${Math.max(0, at)}]`,
                id,
              )?.id
        return {
          key,
          score: score + TOGETHER.weight * weight,
          messageId: messageId ?? undefined,
          terms: postings.map(({ term }) => term),
        }
      })
      .toSorted((a, b) => b.score - a.score)
      .slice(0, limit)
  },
)
