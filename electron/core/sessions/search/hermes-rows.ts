// Hermes's rows as our messages. Its tables are not STRICT, so no value is taken on trust.
import type { Attachment, StoredMessage, ToolCall } from '#shared/chat'
import { isRecord, parseJson, textOf, valueAt } from '#shared/lib'
import { NO_TOKENS } from '#shared/models'
import { redact, redactFields, redactNested, type Fingerprint } from './erased.ts'
import type { HermesDb } from './hermes-db.ts'

export interface HermesRow {
  id: number
  sessionId: string
  role: string
  content: string | null
  /** Structured content, as JSON. */
  parts: string | null
  calls: string | null
  callId: string | null
  tool: string | null
  seconds: number | null
  live: number
}

/** Structured content is stored as a NUL, `json:`, then the JSON. */
export const IS_STRUCTURED = "(content > '' AND content < char(1))"

/** Selects the rows that were not undone. More conditions may follow, after AND. */
export function selectRows({ column }: HermesDb): string {
  const text = (name: string) => `CAST(${column('messages', name)} AS TEXT)`
  const live = `coalesce(${column('messages', 'active')}, 1)`
  return `
    SELECT id, ${text('session_id')} AS sessionId, role, iif(${IS_STRUCTURED}, NULL, ${text('content')}) AS content,
      iif(${IS_STRUCTURED}, CAST(substr(CAST(content AS BLOB), 7) AS TEXT), NULL) AS parts,
      ${text('tool_calls')} AS calls, ${text('tool_call_id')} AS callId, ${text('tool_name')} AS tool,
      CAST(${column('messages', 'timestamp')} AS REAL) AS seconds, ${live} AS live
    FROM messages WHERE (${live} OR ${column('messages', 'compacted', '0')})`
}

const LAST_DATE_MS = 8.64e15
export const timeOf = (seconds: number | null) =>
  Math.min(LAST_DATE_MS, Math.max(0, Math.round((seconds ?? 0) * 1000)))

function listIn(json: string | null): unknown[] {
  const value = json === null ? undefined : parseJson(json)
  return value === undefined ? [] : [valueAt(value, ['content']) ?? value].flat()
}

function imageIn(part: unknown): Attachment[] {
  const url = textOf(valueAt(part, ['image_url', 'url']))
  const [header, kind] = /^data:image\/(png|jpeg|gif|webp);base64,/.exec(url) ?? []
  return header
    ? [{ kind: 'image', name: `image.${kind}`, mediaType: `image/${kind}`, data: url.slice(header.length) }]
    : []
}

function callIn(call: unknown, erased: Fingerprint[]): ToolCall[] {
  const field = (name: string) => valueAt(call, ['function', name]) ?? valueAt(call, [name])
  const [name, given] = [textOf(field('name')), field('arguments')]
  const json = typeof given === 'string' ? given : JSON.stringify(given ?? {})
  const input = isRecord(parseJson(json)) ? redactFields(JSON.parse(json), erased) : {}
  return name ? [{ id: textOf(valueAt(call, ['id'])), name, input }] : []
}

/** Without what was erased. A system message, or one of a role that we do not know, gives undefined. */
export function messageOfRow(row: HermesRow, erased: Fingerprint[]): StoredMessage | undefined {
  const parts = listIn(row.parts)
  const written =
    row.content ??
    parts
      .map((part) => textOf(valueAt(part, ['text']) ?? part))
      .filter(Boolean)
      .join('\n')
  const stored = { id: row.id, at: timeOf(row.seconds) }

  if (row.role === 'tool') {
    const output = redactNested(written, erased)
    const isError = valueAt(parseJson(output), ['success']) === false
    return {
      ...stored,
      role: 'tool',
      callId: row.callId ?? '',
      name: row.tool ?? '',
      output,
      isError,
      durationMs: 0,
    }
  }
  const text = redact(written, erased)
  if (row.role === 'user') {
    const attachments = parts.flatMap(imageIn)
    return { ...stored, role: 'user', text, ...(attachments.length > 0 && { attachments }) }
  }
  if (row.role !== 'assistant') return undefined
  const calls = listIn(row.calls).flatMap((call) => callIn(call, erased))
  return {
    ...stored,
    role: 'assistant',
    text,
    calls,
    model: '',
    stop: calls.length > 0 ? 'tools' : 'done',
    usage: NO_TOKENS,
  }
}
