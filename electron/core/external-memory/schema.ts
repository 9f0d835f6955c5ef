import { defineDatabase } from '#core/config'
import { execute, pluckJson, type Database } from '#core/platform'
import type { Problem } from '#shared/problems'
import { OUTBOX_FILE } from './options.ts'

export const { reads, writes } = defineDatabase(OUTBOX_FILE, [
  `
  CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place INTEGER NOT NULL,
    destination TEXT NOT NULL,
    strikes INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX outbox_in_order ON outbox (place);

  -- The entries that a provider was sent, with its ids for them, so that a removal can follow.
  CREATE TABLE mirrored (
    destination TEXT NOT NULL,
    hash TEXT NOT NULL,
    ids TEXT NOT NULL,
    PRIMARY KEY (destination, hash)
  ) STRICT;

  -- Every destination that was ever agreed to, since each may still hold something.
  CREATE TABLE holders (destination TEXT PRIMARY KEY) STRICT;

  CREATE TABLE health (id INTEGER PRIMARY KEY CHECK (id = 1), body TEXT NOT NULL) STRICT;
  `,
])

export interface BackOff {
  /** Consecutive failures. */
  failures: number
  until: number
  problem: Problem
  at: number
}

/** How the provider has been doing, for every process to see. */
export interface Health {
  /** One sender at a time, which keeps the order. */
  claim?: { token: string; until: number }
  sending?: BackOff
  recalling?: BackOff
  refused?: { count: number; problem: Problem; at: number }
  lastSentAt?: number
}

export const healthIn = (db: Database): Health => pluckJson<Health>(db, 'SELECT body FROM health')[0] ?? {}

export function changeHealth(db: Database, change: Health): void {
  execute(db, 'INSERT OR REPLACE INTO health VALUES (1, ?)', JSON.stringify({ ...healthIn(db), ...change }))
}
