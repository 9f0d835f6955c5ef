import type { Message, StoredMessage } from '#shared/chat'
import { oneLine } from '#shared/lib'
import { failure } from '#shared/problems'
import type { FoundSession, Marked, Passage, PassageLine } from '#shared/search'
import type { EarlierVersion } from '../versions.ts'
import type { Fingerprint } from './erased.ts'
import { readableText } from './message-text.ts'
import { excerptOf } from './snippet.ts'

export interface Transcript {
  conversation: FoundSession
  messages: StoredMessage[]
  earlierVersions?: EarlierVersion[]
}

export interface PassageRequest {
  sessionId: string
  /** Without it, the passage opens the conversation. */
  around?: number
  /** How many messages to take on either side. */
  window: number
  /** Where a message is cut. The one in the middle gets four times as much. */
  chars: number
  terms: string[]
}

export function snippetOf(message: Message, terms: string[], erased: Fingerprint[]): Marked {
  const { text, marks } = excerptOf(oneLine(readableText(message, erased)), terms, 200, 40)
  return { text, marks }
}

export function passageOf(
  { conversation, messages }: Transcript,
  { around, window, chars, terms }: PassageRequest,
  erased: Fingerprint[],
): Passage {
  const middle = around === undefined ? window : messages.findIndex(({ id }) => id === around)
  if (middle < 0) throw failure('messageGone')
  const start = Math.max(0, middle - window)
  const end = Math.min(messages.length, middle + window + 1)

  const lineOf = (message: StoredMessage): PassageLine => {
    const { id, at, role } = message
    const text = readableText(message, erased)
    const size = id === around ? 4 * chars : chars
    const excerpt = excerptOf(text, terms, size, text.length <= size ? size : Math.floor(size / 4))
    const isAnswer = message.role === 'assistant' && message.calls.length === 0
    return { id, at, role, isAnswer, tool: message.role === 'tool' ? message.name : undefined, ...excerpt }
  }
  const lines = messages.slice(start, end).map(lineOf)
  return {
    conversation,
    lines: lines.filter(({ text }) => text),
    before: start,
    after: messages.length - end,
  }
}
