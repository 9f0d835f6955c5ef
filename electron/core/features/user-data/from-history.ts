import { blob, filesOf, stepFor, summarize, writes } from '#core/changes'
import { entriesOf, excerpt } from '#core/memory'
import { all, encodeText, execute, sameState, sha256, type Database, type FileState } from '#core/platform'
import { decodeText, isRecord, parseJson, recordOf, valueAt } from '#shared/lib'
import { serializeEntries } from '#shared/memory'
import { phrase } from '#shared/problems'

/** The fields of stored JSON that hold the user's or the agent's words, as against our own. */
const WORD_FIELDS = new Set(['text', 'matches', 'content', 'new_text', 'old_text', 'matched_entry'])

function mentions(value: unknown, text: string): boolean {
  if (Array.isArray(value)) return value.some((item) => mentions(item, text))
  if (!isRecord(value)) return false
  return Object.entries(value).some(([field, item]) =>
    typeof item === 'string'
      ? WORD_FIELDS.has(field) && [text, excerpt(text)].some((form) => item.includes(form))
      : mentions(item, text),
  )
}

const payloadOf = (record: Uint8Array) => valueAt(parseJson(decodeText(record)?.text ?? ''), ['payload'])

/** The texts that a write would save. */
export function textsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn)
  return Object.entries(recordOf(value)).flatMap(([field, item]) =>
    typeof item === 'string' && (field === 'content' || field === 'new_text') ? [item] : textsIn(item),
  )
}

/** The texts of a rejected write, if erasing `text` takes that write with it. */
export function lostWith(record: Uint8Array, text: string): string[] {
  const payload = payloadOf(record)
  return mentions(payload, text) ? textsIn(payload) : []
}

/** The recorded states of memory files that are in a legacy code page, such as the one before a conversion. */
function legacyStates(db: Database): Uint8Array[] {
  return all<{ bytes: Uint8Array | null }>(
    db,
    `SELECT before AS bytes FROM change_files WHERE subsystem = 'memory'
     UNION SELECT after FROM change_files WHERE subsystem = 'memory'`,
  ).flatMap(({ bytes }) => (bytes && !decodeText(bytes) ? [bytes] : []))
}

/** Such a state cannot be edited entry by entry, so the changes that hold it go whole. */
function dropState(db: Database, bytes: Uint8Array): void {
  execute(
    db,
    "DELETE FROM changes WHERE state = 'done' AND id IN (SELECT change_id FROM change_files WHERE ? IN (before, after))",
    bytes,
  )
  execute(db, 'DELETE FROM known_files WHERE bytes = ?', bytes)
}

/**
 * Takes a text out of memory's history, with every past entry that holds it, and out of receipts,
 * rejections and the holding list. Entries in `live` are still on disk, and stay.
 * Returns the states that it could not read; any that is passed back in `drop` goes.
 */
export const eraseFromRecord = writes(
  'eraseFromRecord',
  (db, text: string, live: string[], drop: Uint8Array[]) => {
    for (const bytes of drop) dropState(db, bytes)
    const goes = (entry: string) => entry.includes(text) && !live.includes(entry)
    const changes = all<{ id: number; summary: string }>(
      db,
      "SELECT id, summary FROM changes WHERE id IN (SELECT change_id FROM change_files WHERE subsystem = 'memory')",
    )
    for (const { id, summary } of changes) scrubChange(db, id, goes, mentions(parseJson(summary), text))

    for (const row of all<{ id: number; summary: string; problem: string | null }>(
      db,
      'SELECT id, summary, problem FROM receipts',
    )) {
      if (!mentions([parseJson(row.summary), parseJson(row.problem ?? '')], text)) continue
      execute(
        db,
        'UPDATE receipts SET summary = ?, problem = NULL WHERE id = ?',
        JSON.stringify(phrase('changeErased')),
        row.id,
      )
    }
    for (const { id, record } of all<{ id: number; record: Uint8Array }>(
      db,
      'SELECT id, record FROM rejections',
    )) {
      if (mentions(payloadOf(record), text)) execute(db, 'DELETE FROM rejections WHERE id = ?', id)
    }
    execute(db, 'DELETE FROM held WHERE instr(content, ?)', text)
    execute(db, 'UPDATE held SET replaces = NULL WHERE instr(replaces, ?)', text)
    execute(db, 'DELETE FROM accepted WHERE sha256 = ?', sha256(text))
    return legacyStates(db)
  },
)

function scrubChange(
  db: Database,
  id: number,
  goes: (entry: string) => boolean,
  summaryHasIt: boolean,
): void {
  const scrub = (state: FileState): FileState => {
    const entries = entriesOf(state)
    return entries?.some(goes)
      ? { bytes: encodeText(serializeEntries(entries.filter((entry) => !goes(entry)))) }
      : state
  }
  const files = filesOf(db, id).map((file, position) => {
    const [before, after] =
      file.subsystem === 'memory' ? [scrub(file.before), scrub(file.after)] : [file.before, file.after]
    if (before !== file.before || after !== file.after) {
      const sql = 'UPDATE change_files SET before = ?, after = ? WHERE change_id = ? AND position = ?'
      execute(db, sql, blob(before?.bytes), blob(after?.bytes), id, position)
    }
    return { ...file, before, after }
  })

  const empty = { bytes: new Uint8Array() }
  const left = files.filter(({ before, after }) => !sameState(before ?? empty, after ?? empty))
  if (left.length === 0) execute(db, "DELETE FROM changes WHERE id = ? AND state = 'done'", id)
  if (summaryHasIt)
    execute(
      db,
      'UPDATE changes SET summary = ? WHERE id = ?',
      JSON.stringify(summarize(left.map(stepFor))),
      id,
    )
}
