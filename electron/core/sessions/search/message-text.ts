import type { Message, StoredMessage } from '#shared/chat'
import { isRecord, parseJson } from '#shared/lib'
import { redact, type Fingerprint } from './erased.ts'
import { foldText } from './fold.ts'

/** How much of a message can be found. A tool's reply is cut where Hermes cuts it. */
export const SEARCHED_CHARS = { tool: 8192, other: 200_000 }
const MAX_DEPTH = 16

/** The values in JSON, without its keys and escapes. */
function valuesIn(value: unknown, depth = 0): string[] {
  if (depth > MAX_DEPTH) return []
  const inner = typeof value === 'string' && /^\s*[{[]/.test(value) ? (parseJson(value) ?? value) : value
  if (Array.isArray(inner) || isRecord(inner))
    return Object.values(inner).flatMap((item) => valuesIn(item, depth + 1))
  return typeof inner === 'string' || typeof inner === 'number' ? [String(inner)] : []
}

function partsOf(message: Message): string[] {
  if (message.role === 'note') return [message.text]
  // Search results are not indexed, since they repeat other messages and may hold erased text.
  if (message.role === 'tool') return message.name === 'session_search' ? [] : valuesIn(message.output)
  if (message.role === 'user') {
    const files = message.attachments ?? []
    return [
      message.text,
      ...files.flatMap((file) => (file.kind === 'text' ? [file.name, file.text] : file.name)),
    ]
  }
  const calls = message.calls.filter(({ name }) => name !== 'session_search')
  return [message.text, ...calls.map(({ name, input }) => `${name}: ${valuesIn(input).join(' ')}`)]
}

/** What search shows of a message. */
export function readableText(message: Message, erased: Fingerprint[]): string {
  return redact(partsOf(message).filter(Boolean).join('\n'), erased)
}

/** What search compares. Notes repeat what was said, or what is on disk. */
export function searchedText(message: Message, erased: Fingerprint[]): string {
  if (message.role === 'note') return ''
  const limit = SEARCHED_CHARS[message.role === 'tool' ? 'tool' : 'other']
  return foldText(readableText(message, erased)).slice(0, limit).toWellFormed()
}

const RANKED_CHARS = 20_000

/** What is ranked: the talk without the tools' results, which are long and mostly not the topic. */
export const spokenIn = (messages: StoredMessage[], erased: Fingerprint[]) =>
  messages
    .filter(({ role }) => role === 'user' || role === 'assistant')
    .map((message) => ({ id: message.id, text: readableText(message, erased).slice(0, RANKED_CHARS) }))
