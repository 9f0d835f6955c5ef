import { defineDatabase, mendingPaths } from '#core/config'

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
  `
  -- Each folder and file of the skills as last seen, to tell when another program has changed it.
  CREATE TABLE skill_paths (
    path TEXT PRIMARY KEY,
    -- Made of its size and times. NULL until it is first looked at.
    stamp REAL,
    is_root INTEGER NOT NULL DEFAULT 0,
    -- It was there before history followed it, so finding it is no change.
    adopt INTEGER NOT NULL DEFAULT 0,
    -- The key of its copy. Empty for a file that has none, and NULL for what is no skill's file.
    sha256 TEXT,
    mode INTEGER,
    link TEXT
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX skill_paths_by_copy ON skill_paths (sha256);
  CREATE INDEX skill_links ON skill_paths (link) WHERE link IS NOT NULL;
  CREATE INDEX skill_roots ON skill_paths (is_root) WHERE is_root;
  CREATE TABLE copies (sha256 TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
  -- The size cap that the copies were made under.
  CREATE TABLE copy_cap (bytes REAL NOT NULL) STRICT;

  -- SQL cannot hash, so these are keyed by path until they are next looked at.
  INSERT INTO copies SELECT path, bytes FROM known_files WHERE subsystem = 'skills' AND bytes IS NOT NULL;
  INSERT INTO skill_paths (path, stamp, sha256) SELECT sha256, 0, sha256 FROM copies;
  DELETE FROM known_files WHERE subsystem = 'skills';
  `,
  // In a home behind a link, paths inside the profile used to be stored in full.
  mendingPaths(`
  UPDATE change_files SET path = mended(path), lock = mended(lock) WHERE path != mended(path) OR lock != mended(lock);
  UPDATE OR REPLACE known_files SET path = mended(path), lock = mended(lock) WHERE path != mended(path);
  UPDATE OR REPLACE skill_paths SET path = mended(path) WHERE path != mended(path);
  UPDATE changes SET pending_path = mended(pending_path) WHERE pending_path IS NOT NULL;
  UPDATE rejections SET path = mended(path);
  `),
  `
  -- For a call that may write: the sites and MCP servers that its turn had read, as a JSON list.
  CREATE TABLE call_sources (
    session_id TEXT NOT NULL,
    call_id TEXT NOT NULL,
    sources TEXT NOT NULL,
    PRIMARY KEY (session_id, call_id)
  ) STRICT;
  `,
])
