import type { SQLInputValue } from 'node:sqlite'
import { defineDatabase, mendingPaths } from '#core/config'
import { execute, type Database } from '#core/platform'
import { failure } from '#shared/problems'

const LASTING_PARTS = ['date', 'folder', 'instructions', 'skill', 'reverted', 'reapplied', 'decision']
const ofBody = (expression: string) => `CASE WHEN json_valid(body) THEN ${expression} END`

// These two are indexed, so that a long session is read without touching its large rows. Changing one needs a new step.
export const USAGE = ofBody("body ->> 'usage'")
/** Why a message still matters once a summary has replaced it, if it does. */
export const LASTS = ofBody(`CASE
  WHEN body ->> 'role' = 'note' THEN 'note'
  WHEN body ->> 'edit' IS NOT NULL THEN 'edit'
  WHEN body ->> 'name' IN ('memory', 'skill_manage')
    OR coalesce(body ->> '$.details.skill', body ->> '$.details.todos', body ->> 'refused') IS NOT NULL
    OR body ->> 'context' IS NOT NULL AND body ->> 'parts' IS NULL
    OR ${LASTING_PARTS.map((kind) => `instr(body ->> 'parts', '"${kind}"')`).join(' OR ')}
  THEN 'state'
  WHEN body ->> 'changes' IS NOT NULL THEN 'changes' END`)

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

  -- A message's words, folded, and without what was erased.
  CREATE TABLE search_text (
    id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    session_id TEXT NOT NULL,
    role TEXT NOT NULL,
    folded TEXT NOT NULL
  ) STRICT;

  -- It only narrows the rows down, so it needs no positions.
  CREATE VIRTUAL TABLE search_index USING fts5 (
    folded, content = search_text, content_rowid = id,
    tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0
  );
  CREATE TRIGGER search_text_added AFTER INSERT ON search_text BEGIN
    INSERT INTO search_index (rowid, folded) VALUES (new.id, new.folded);
  END;
  CREATE TRIGGER search_text_removed AFTER DELETE ON search_text BEGIN
    INSERT INTO search_index (search_index, rowid, folded) VALUES ('delete', old.id, old.folded);
  END;

  -- Fingerprints of the texts that search must not show.
  CREATE TABLE erased (
    sha256 TEXT PRIMARY KEY,
    length INTEGER NOT NULL,
    hint INTEGER NOT NULL
  ) STRICT;
  `,
  `
  CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL,
    up_to INTEGER NOT NULL UNIQUE REFERENCES messages ON DELETE CASCADE,
    at INTEGER NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX reviews_by_session ON reviews (session_id);
  `,
  mendingPaths(`
  -- Messages that Regenerate or Edit replaced, under the ids that they had and get back.
  CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    -- The id of the user's message that opens the version.
    version INTEGER NOT NULL,
    -- The id of the last message before the version, notes apart, or 0.
    follows INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    -- The background review that ended at this message.
    review TEXT
  ) STRICT;
  CREATE INDEX set_aside_by_session ON set_aside (session_id, version);

  UPDATE messages SET body = json_set(body, '$.edit.path', mended(body ->> '$.edit.path'))
    WHERE CASE WHEN instr(body, '"edit":') AND json_valid(body)
      THEN mended(body ->> '$.edit.path') != body ->> '$.edit.path' END;
  UPDATE sessions SET opening = json_set(opening, '$.cwd', mended(opening ->> 'cwd'))
    WHERE CASE WHEN json_valid(opening) THEN mended(opening ->> 'cwd') != opening ->> 'cwd' END;
  `),
  `
  -- The texts of large edits, cut so that two versions of a file share most of their pieces.
  CREATE TABLE pieces (
    id INTEGER PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    sha256 TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (session_id, sha256)
  ) STRICT;
  CREATE INDEX messages_that_last ON messages (session_id, ${LASTS}, id);
  CREATE INDEX usage_of_messages ON messages (session_id, id, ${USAGE});
  `,
])

/** `assignments` is the SET clause, and `values` are its parameters. */
export function updateSession(db: Database, id: string, assignments: string, ...values: SQLInputValue[]) {
  const { changed } = execute(db, `UPDATE sessions SET ${assignments} WHERE id = ?`, ...values, id)
  if (changed === 0) throw failure('sessionMissing', { id })
}
