import { defineDatabase } from '../home/database.ts'

export const { reads, writes } = defineDatabase('sessions.db', [
  `
  -- Sessions opened on an unchanged home share one row.
  CREATE TABLE prefixes (
    sha256 TEXT PRIMARY KEY,
    system TEXT NOT NULL,
    tools TEXT NOT NULL
  ) STRICT;

  CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL DEFAULT '',
    source TEXT NOT NULL,
    model TEXT NOT NULL DEFAULT '',
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    message_count INTEGER NOT NULL DEFAULT 0,
    prefix TEXT NOT NULL REFERENCES prefixes,
    sections TEXT NOT NULL,
    opening TEXT NOT NULL,
    choice TEXT,
    lease TEXT
  ) STRICT;
  CREATE INDEX sessions_by_update ON sessions (updated_at);

  CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    at INTEGER NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX messages_by_session ON messages (session_id, id);
  `,
])
