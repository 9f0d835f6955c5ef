// Stores the texts of a large edit as shared pieces, so that a session grows by what changed and not by the file.
import { all, execute, insert, pluck, pluckJson, sha256, type Database } from '#core/platform'
import { changesOf, type Message } from '#shared/chat'
import { recordOf } from '#shared/lib'

const SMALLEST = 2000
const LARGEST = 16_000

/** Cuts go by the last 32 characters and not by position, so an insertion moves only its neighbours. */
function cut(text: string): string[] {
  const pieces: string[] = []
  let [start, hash] = [0, 0]
  for (let at = 0; at < text.length; at++) {
    hash = ((hash << 1) + Math.imul(text.charCodeAt(at), 0x9e3779b1)) | 0
    const size = at + 1 - start
    if (
      (size >= SMALLEST && hash >>> 21 === 0) ||
      (size >= LARGEST && text[at] === '\n') ||
      size >= 2 * LARGEST
    ) {
      pieces.push(text.slice(start, at + 1))
      start = at + 1
    }
  }
  return [...pieces, text.slice(start)]
}

const isSide = (key: string) => key === 'before' || key === 'after'

export function packedBody(db: Database, sessionId: string, message: Message): string {
  const changes = new Set<unknown>(changesOf(message))
  if (changes.size === 0) return JSON.stringify(message)
  function idOf(piece: string): number {
    // As JSON, a piece keeps a NUL or half of a character.
    const text = JSON.stringify([piece])
    const row = { session_id: sessionId, sha256: sha256(text), text }
    const [known] = pluck<number>(
      db,
      'SELECT id FROM pieces WHERE session_id = ? AND sha256 = ?',
      sessionId,
      row.sha256,
    )
    return known ?? insert(db, 'pieces', row)
  }
  return JSON.stringify(message, function (this: unknown, key, value: unknown) {
    const isLarge = isSide(key) && typeof value === 'string' && value.length > 2 * SMALLEST
    return isLarge && changes.has(this) ? { pieces: cut(value).map(idOf) } : value
  })
}

export function unpackedBody(db: Database, body: string): Message {
  const message: Message = JSON.parse(body)
  if (!body.includes('{"pieces":[')) return message
  for (const change of changesOf(message))
    for (const side of ['before', 'after'] as const) {
      const { pieces } = recordOf(change[side])
      if (!pieces) continue
      const sql =
        'SELECT text FROM json_each(?) AS wanted JOIN pieces ON pieces.id = wanted.value ORDER BY wanted.key'
      change[side] = pluckJson<[string]>(db, sql, JSON.stringify(pieces)).join('')
    }
  return message
}

/**
 * For an erase, which must see a text that lies across two pieces. Returns the sessions whose packed edits hold it.
 * With `unpacks`, those edits go back into their rows, and the pieces that only they used are dropped.
 */
export function packedHolding(db: Database, holds: (text: string) => boolean, unpacks: boolean): string[] {
  const sessions = new Set<string>()
  const packed = `session_id IN (SELECT session_id FROM pieces) AND instr(body, '{"pieces":[')`
  for (const table of ['messages', 'set_aside'])
    for (const row of all<{ id: number; session_id: string; body: string }>(
      db,
      `SELECT id, session_id, body FROM ${table} WHERE ${packed}`,
    )) {
      const message = unpackedBody(db, row.body)
      if (!changesOf(message).some(({ before, after }) => holds(before ?? '') || holds(after ?? ''))) continue
      sessions.add(row.session_id)
      if (unpacks) execute(db, `UPDATE ${table} SET body = ? WHERE id = ?`, JSON.stringify(message), row.id)
    }
  if (unpacks && sessions.size > 0)
    execute(
      db,
      `DELETE FROM pieces WHERE id NOT IN (
         SELECT atom FROM (SELECT body FROM messages WHERE ${packed} UNION ALL SELECT body FROM set_aside WHERE ${packed}), json_tree(body)
         WHERE path LIKE '%.pieces' AND type = 'integer')`,
    )
  return [...sessions]
}
