// Kept sessions are redacted, their prefixes too. It is the one exception to a prefix never changing.
import { ownPath } from '#core/config'
import { all, execute, pluck, sha256, type Database } from '#core/platform'
import {
  assertFree,
  messagesIn,
  packedHolding,
  purgeIndex,
  reads,
  reindexMessage,
  writes,
} from '#core/sessions'
import type { PrefixSection } from '#shared/chat'
import { Needle } from '#shared/erase'
import { phrase } from '#shared/problems'
import type { Eraser, Findings, Mode } from './eraser.ts'
import { findingsOf, redactTables } from './from-database.ts'
import { eraseFromSearch } from './from-search.ts'

type PrefixRow = Record<'hash' | 'system' | 'tools', string>

/** A prefix is stored under its hash, so its sessions move to a new row. */
function redactPrefix(db: Database, { hash, system, tools }: PrefixRow, needle: Needle): void {
  const redacted = needle.redact(system)
  const moved = needle.positionsAfter(system)
  const newHash = sha256(JSON.stringify([redacted, JSON.parse(tools)]))
  execute(
    db,
    'INSERT OR IGNORE INTO prefixes (sha256, system, tools) VALUES (?, ?, ?)',
    newHash,
    redacted,
    tools,
  )
  const sql = 'SELECT id, sections FROM sessions WHERE prefix = ?'
  for (const { id, sections } of all<{ id: string; sections: string }>(db, sql, hash)) {
    const before: PrefixSection[] = JSON.parse(sections)
    const after = before.map((section) => {
      const [start, end] = [moved(section.start), moved(section.end)]
      return { ...section, start, end, sha256: sha256(redacted.slice(start, end)) }
    })
    execute(
      db,
      'UPDATE sessions SET prefix = ?, sections = ? WHERE id = ?',
      newHash,
      JSON.stringify(after),
      id,
    )
  }
  execute(db, 'DELETE FROM prefixes WHERE sha256 = ?', hash)
}

function redactSessions(db: Database, path: string, text: string, mode: Mode, now: number): Findings {
  const needle = new Needle(text)
  const prefixes = all<PrefixRow>(db, 'SELECT sha256 AS hash, system, tools FROM prefixes').filter(
    ({ system }) => needle.redact(system) !== system,
  )
  const ids = new Set(
    prefixes.flatMap(({ hash }) => pluck<string>(db, 'SELECT id FROM sessions WHERE prefix = ?', hash)),
  )
  if (mode === 'erase') {
    eraseFromSearch(db, text)
    for (const prefix of prefixes) redactPrefix(db, prefix, needle)
  }

  const packed = packedHolding(db, (side) => needle.redact(side) !== side, mode === 'erase')
  const redacted = redactTables(db, needle, mode, { skipped: ['search_text', 'erased', 'pieces'] })
  redacted.rows.push(...packed.map((id) => ({ table: 'pieces', row: { session_id: id } })))
  for (const { table, row } of redacted.rows) {
    const id = table === 'sessions' ? row.id : row.session_id
    if (typeof id !== 'string') continue
    ids.add(id)
    if (mode === 'erase' && table === 'messages')
      for (const message of messagesIn(db, id, `id = ${Number(row.id)}`))
        reindexMessage(db, id, message.id, message)
  }
  if (mode === 'erase') {
    // A running turn has the text in memory, and would store it again. Throwing rolls all of this back.
    for (const id of ids) assertFree(db, id, now)
    purgeIndex(db)
  }
  return { ...findingsOf(phrase('inSessions'), path, redacted, needle), sessionIds: [...ids] }
}

export const findInSessions = reads('findInSessions', redactSessions)
export const eraseInSessions = writes('eraseInSessions', redactSessions)

export const sessionsEraser: Eraser = async (profile, text, mode) => {
  const query = mode === 'erase' ? eraseInSessions : findInSessions
  const found = await query(profile, ownPath(profile, 'sessions.db'), text, mode, profile.host.now())
  // A review would go on from the messages that it read before, and might save the text.
  if (mode === 'erase')
    for (const { sessionId, stop } of profile.host.reviews)
      if (found.sessionIds?.includes(sessionId)) stop.abort()
  return found
}
