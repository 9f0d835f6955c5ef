// A state.db as Hermes lays it out.
import { join } from 'node:path'
import { sqlite } from '#core/platform/sqlite.ts'

const LAYOUTS = {
  old: `
    CREATE TABLE sessions (id TEXT PRIMARY KEY, source TEXT NOT NULL, started_at REAL NOT NULL);
    CREATE TABLE messages (id INTEGER PRIMARY KEY AUTOINCREMENT, session_id TEXT NOT NULL, role TEXT NOT NULL,
      content TEXT, tool_call_id TEXT, tool_calls TEXT, tool_name TEXT, timestamp REAL NOT NULL);
    CREATE INDEX idx_messages_session ON messages (session_id, timestamp);`,
  new: `
    ALTER TABLE sessions ADD title TEXT;
    ALTER TABLE sessions ADD model TEXT;
    ALTER TABLE sessions ADD hidden INTEGER DEFAULT 0;
    ALTER TABLE messages ADD active INTEGER DEFAULT 1;
    ALTER TABLE messages ADD compacted INTEGER DEFAULT 0;
    ALTER TABLE messages ADD message_uid TEXT;
    CREATE VIRTUAL TABLE messages_fts USING fts5 (content, tool_name, tool_calls);`,
}

export const hermesCall = (id, name, input) => ({
  id,
  type: 'function',
  function: { name, arguments: JSON.stringify(input) },
})

/** The caller closes `db`. A message is a user's text, or the columns of its row. */
export function hermesState(dir, { layout = 'new', journal = 'wal' } = {}) {
  const db = new (sqlite().DatabaseSync)(join(dir, 'state.db'))
  db.exec(
    `PRAGMA journal_mode = ${journal}; PRAGMA synchronous = OFF; ${LAYOUTS.old} ${layout === 'new' ? LAYOUTS.new : ''}`,
  )
  let clock = 1_790_000_000

  function insert(table, row) {
    const names = Object.keys(row)
    const sql = `INSERT INTO ${table} (${names.join()}) VALUES (${names.map((name) => `:${name}`).join()})`
    db.prepare(sql).run(row)
  }

  function add(id, messages, columns = {}) {
    insert('sessions', { id, source: 'cli', started_at: clock, ...columns })
    for (const message of messages) {
      const row = typeof message === 'string' ? { content: message } : message
      insert('messages', { session_id: id, role: 'user', timestamp: clock++, ...row })
    }
  }
  return { db, add }
}
