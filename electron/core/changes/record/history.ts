import { sep } from 'node:path'
import { storedPath } from '#core/config'
import { entriesOf } from '#core/memory'
import { all, execute, one, pluck, stateOf } from '#core/platform'
import type { HistoryEntry, Subsystem } from '#shared/changes'
import { entriesNotIn, targetLabelled } from '#shared/memory'
import type { RemovedEntry } from '#shared/memory-editor'
import { causeOf, filesOf, type ChangeRow } from './rows.ts'
import { reads, writes } from './schema.ts'

function entryOf(row: ChangeRow): HistoryEntry {
  return {
    id: row.id,
    at: row.at,
    actor: row.actor,
    summary: JSON.parse(row.summary),
    approved: row.pending_id !== null,
    undone: row.undone === 1,
    cause: causeOf(row),
  }
}

export const changesIn = reads('changesIn', (db, subsystem: Subsystem) =>
  all<ChangeRow>(
    db,
    `SELECT * FROM changes WHERE state = 'done'
       AND (EXISTS (SELECT 1 FROM change_files WHERE change_id = id AND replace(subsystem, 'soul', 'memory') = ?1)
         OR ?1 = 'skills' AND summary ->> 'code' = 'changeNotCopied') ORDER BY id DESC`,
    subsystem,
  ).map(entryOf),
)

/** The changes to a folder or to anything in it. */
export const changesUnder = reads('changesUnder', (db, dir: string) => {
  const stored = storedPath(db, dir)
  return all<ChangeRow>(
    db,
    `SELECT * FROM changes WHERE state = 'done' AND EXISTS (
       SELECT 1 FROM change_files WHERE change_id = id AND (path = ? OR instr(path, ?) = 1)
     ) ORDER BY id DESC`,
    stored,
    stored + (stored === dir ? sep : '/'),
  ).map(entryOf)
})

export const changeById = reads('changeById', (db, id: number) => {
  const row = one<ChangeRow>(db, "SELECT * FROM changes WHERE id = ? AND state = 'done'", id)
  return row && { ...entryOf(row), files: filesOf(db, id) }
})

/** Each entry that memory once held and `live` does not, by its latest removal. */
export const removedEntries = reads('removedEntries', (db, live: string[]) => {
  type Row = Pick<ChangeRow, 'id' | 'at' | 'actor'> & { label: string } & Record<
      'before' | 'after',
      Uint8Array | null
    >
  const rows = all<Row>(
    db,
    `SELECT id, at, actor, label, before, after FROM changes JOIN change_files ON change_id = id
     WHERE state = 'done' AND subsystem = 'memory' ORDER BY id DESC`,
  )
  const seen = new Set(live)
  const removed: RemovedEntry[] = []
  for (const { id, at, actor, label, before, after } of rows) {
    const target = targetLabelled(label)
    for (const text of entriesNotIn(entriesOf(stateOf(before)) ?? [], entriesOf(stateOf(after)) ?? [])) {
      if (target && !seen.has(text)) removed.push({ text, target, at, actor, changeId: id })
      seen.add(text)
    }
  }
  return removed
})

export const acceptedHashes = reads('acceptedHashes', (db) =>
  all<{ sha256: string }>(db, 'SELECT sha256 FROM accepted').map((row) => row.sha256),
)

export const countChangesBefore = reads(
  'countChangesBefore',
  (db, at: number) =>
    pluck<number>(db, "SELECT count(*) FROM changes WHERE state = 'done' AND at < ?", at)[0] ?? 0,
)

/** Receipts stay, but no longer offer an undo. */
export const dropChangesBefore = writes('dropChangesBefore', (db, at: number) => {
  execute(db, "DELETE FROM changes WHERE state = 'done' AND at < ?", at)
  execute(db, 'UPDATE receipts SET change_id = NULL WHERE change_id NOT IN (SELECT id FROM changes)')
})
