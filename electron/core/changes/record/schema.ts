import { defineDatabase } from '#core/config'

export const { reads, writes } = defineDatabase('history.db', [
  `
  -- The journal. A change is 'open' from before its first write until after its last.
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL CHECK (state IN ('open', 'done')),
    at INTEGER NOT NULL,
    actor TEXT NOT NULL,
    summary TEXT NOT NULL,
    target TEXT NOT NULL,
    session_id TEXT,
    call_id TEXT,
    pending_id TEXT,
    -- The claimed record, kept while the change is open so that it can be put back.
    pending_path TEXT,
    pending_record BLOB,
    undoes INTEGER,
    undone INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX open_changes ON changes (id) WHERE state = 'open';

  -- Paths inside the profile are relative to it, so that it can be renamed or moved.
  CREATE TABLE change_files (
    change_id INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    position INTEGER NOT NULL,
    subsystem TEXT NOT NULL,
    label TEXT NOT NULL,
    path TEXT NOT NULL,
    lock TEXT NOT NULL,
    before BLOB,
    before_mode INTEGER,
    after BLOB,
    after_mode INTEGER,
    PRIMARY KEY (change_id, position)
  ) STRICT;

  -- Each file as last seen, to tell when another program has changed it.
  CREATE TABLE known_files (
    path TEXT PRIMARY KEY,
    subsystem TEXT NOT NULL,
    label TEXT NOT NULL,
    lock TEXT NOT NULL,
    bytes BLOB
  ) STRICT;

  -- Every write that an agent asked for, whatever became of it.
  CREATE TABLE receipts (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT,
    call_id TEXT,
    subsystem TEXT NOT NULL,
    status TEXT NOT NULL,
    summary TEXT NOT NULL,
    target TEXT NOT NULL,
    pending_id TEXT,
    change_id INTEGER,
    problem TEXT
  ) STRICT;
  CREATE INDEX receipts_by_session ON receipts (session_id);
  CREATE INDEX receipts_by_pending_id ON receipts (pending_id);

  CREATE TABLE rejections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    subsystem TEXT NOT NULL,
    pending_id TEXT NOT NULL,
    path TEXT NOT NULL,
    summary TEXT NOT NULL,
    record BLOB NOT NULL
  ) STRICT;

  -- Facts that did not fit.
  CREATE TABLE held (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    target TEXT NOT NULL,
    content TEXT NOT NULL,
    replaces TEXT,
    UNIQUE (target, content)
  ) STRICT;

  -- Entries that the user saved past the scan's warning.
  CREATE TABLE accepted (sha256 TEXT PRIMARY KEY) STRICT;
  `,
])
