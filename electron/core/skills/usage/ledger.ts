// Usage that Hermes's file does not record: real use as opposed to pinning, and pin costs.
// Every `name` here is a skill's id. `dir` is no longer written: it places skills archived before ids.
import { defineDatabase, realPath } from '#core/config'
import { all, execute, one, pluck, type Database } from '#core/platform'
import { parseJson, recordOf } from '#shared/lib'

const { reads, writes } = defineDatabase('skills.db', [
  `
  CREATE TABLE skills (
    name TEXT PRIMARY KEY,
    dir TEXT,
    used_at INTEGER,
    -- What sending it as a pin has cost since its last real use.
    unused_since INTEGER,
    sessions INTEGER NOT NULL DEFAULT 0,
    tokens INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- The skills that have gone into each session in full.
  CREATE TABLE loaded (
    session_id TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (session_id, name)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  -- The usage record that went with a deleted skill, by the change in history.db that deleted it.
  CREATE TABLE deleted (
    change_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (change_id, name)
  ) STRICT, WITHOUT ROWID;
  `,
])

export interface LedgerEntry {
  name: string
  dir: string | null
  usedAt: number | null
  unusedSince: number | null
  sessions: number
  tokens: number
}

export const readLedger = reads('readLedger', (db) => {
  const sql = 'SELECT name, dir, used_at AS usedAt, unused_since AS unusedSince, sessions, tokens FROM skills'
  return new Map(
    all<LedgerEntry>(db, sql).map((row) => [row.name, { ...row, dir: row.dir && realPath(db, row.dir) }]),
  )
})

export const loadedIn = reads('loadedIn', (db, sessionId: string) =>
  pluck<string>(db, 'SELECT name FROM loaded WHERE session_id = ?', sessionId),
)

const noteLoaded = (db: Database, sessionId: string, name: string) =>
  execute(db, 'INSERT OR IGNORE INTO loaded VALUES (?, ?)', sessionId, name).changed

export const noteRealUse = writes('noteRealUse', (db, names: string[], at: number, sessionId?: string) => {
  for (const name of names) {
    execute(
      db,
      `INSERT INTO skills (name, used_at) VALUES (?, ?)
       ON CONFLICT DO UPDATE SET used_at = excluded.used_at, unused_since = NULL, sessions = 0, tokens = 0`,
      name,
      at,
    )
    if (sessionId) noteLoaded(db, sessionId, name)
  }
})

/** Resolves to the names that this session had not been sent before. */
export const noteSent = writes('noteSent', (db, sessionId: string, names: string[], at: number) => {
  const fresh = names.filter((name) => noteLoaded(db, sessionId, name))
  for (const name of fresh) {
    execute(
      db,
      `INSERT INTO skills (name, unused_since, sessions) VALUES (?, ?, 1)
       ON CONFLICT DO UPDATE SET unused_since = coalesce(unused_since, excluded.unused_since), sessions = sessions + 1`,
      name,
      at,
    )
  }
  return fresh
})

export const noteSpent = writes('noteSpent', (db, spent: { name: string; tokens: number }[], at: number) => {
  const sql = `UPDATE skills SET tokens = tokens + ?, unused_since = coalesce(unused_since, ?), sessions = max(sessions, 1)
               WHERE name = ?`
  for (const { name, tokens } of spent) execute(db, sql, tokens, at, name)
})

/** Only changes from before skills had ids left their records here. */
export const deletedRecord = reads('deletedRecord', (db, changeId: number, name: string) => {
  const sql = 'SELECT record FROM deleted WHERE change_id = ? AND name = ?'
  const row = one<{ record: string }>(db, sql, changeId, name)
  return row && recordOf(parseJson(row.record))
})
