// When each note was last recalled, and what the user has marked as not relevant. It holds only hashes.
import { defineDatabase } from '#core/config'
import { all, execute, pluck, sha256 } from '#core/platform'

const { reads, writes } = defineDatabase('notes.db', [
  `
  CREATE TABLE recalls (
    note TEXT PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT
  ) STRICT;

  -- The item is a note's id or the hash of a skill's; the term is the hash of a word that had matched.
  CREATE TABLE dismissed (
    item TEXT NOT NULL,
    term TEXT NOT NULL,
    PRIMARY KEY (item, term)
  ) STRICT;
  `,
])

export const termHash = (term: string) => sha256(term).slice(0, 8)

export const noteRecalls = writes('noteRecalls', (db, notes: string[], sessionId: string, at: number) => {
  for (const note of notes)
    execute(db, 'INSERT OR REPLACE INTO recalls VALUES (?, ?, ?)', note, at, sessionId)
})

export const lastRecalls = reads('lastRecalls', (db) => {
  const rows = all<{ note: string; at: number; sessionId: string | null }>(
    db,
    'SELECT note, at, session_id AS sessionId FROM recalls',
  )
  return new Map(rows.map(({ note, at, sessionId }) => [note, { at, sessionId: sessionId ?? undefined }]))
})

export const forgetRecallsIn = writes('forgetRecallsIn', (db, sessionIds: string[]) => {
  for (const id of sessionIds) execute(db, 'UPDATE recalls SET session_id = NULL WHERE session_id = ?', id)
})

export const setDismissed = writes(
  'setDismissed',
  (db, item: string, terms: string[], isDismissed: boolean) => {
    const sql = isDismissed
      ? 'INSERT OR IGNORE INTO dismissed VALUES (?, ?)'
      : 'DELETE FROM dismissed WHERE item = ? AND term = ?'
    for (const term of terms) execute(db, sql, item, termHash(term))
  },
)

/** As "item term". */
export const dismissals = reads(
  'dismissals',
  (db) => new Set(pluck<string>(db, "SELECT item || ' ' || term FROM dismissed")),
)
