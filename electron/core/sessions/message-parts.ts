// Context parts of a user's message are rendered once into `context`, and found again by kind.
import type { Message, MessagePart, UserMessage } from '#shared/chat'
import { parseJson, textOf } from '#shared/lib'

const BETWEEN = '\n\n'

export function withParts(message: UserMessage, added: MessagePart[]): UserMessage {
  const parts = [...partsOf(message), ...added]
  return {
    ...message,
    context: parts.map(({ text }) => text).join(BETWEEN) || undefined,
    parts: parts.map(({ text, ...part }) => ({ ...part, length: text.length })),
  }
}

export function partsOf(message: Message): MessagePart[] {
  if (message.role !== 'user') return []
  const { context = '', parts } = message
  if (!parts) return untypedParts(context)
  let start = 0
  return parts.map(({ length, ...part }) => {
    const text = context.slice(start, start + length)
    start += length + BETWEEN.length
    return { ...part, text }
  })
}

export const latestPart = (messages: readonly Message[], kind: MessagePart['kind']) =>
  messages.flatMap(partsOf).findLast((part) => part.kind === kind)

/** Whether the user typed the message, as opposed to an automatic "continue". */
export const isUsersOwn = <Given extends Message>(message: Given): message is Given & UserMessage =>
  message.role === 'user' &&
  !message.continues &&
  (message.parts !== undefined || !UNTYPED_CONTINUES.includes(message.text))

// Messages from before format 3 have no typed parts, so they are recognised by their wording.
const UNTYPED_CONTINUES = [
  'Continue from where you left off.',
  'The app was restarted during your reply. Go on from where it broke off.',
]
const UNTYPED_PART =
  /<active_skill name=(.*)>\n[^]*?\n<\/active_skill>$|<caller_instructions>\n[^]*?\n<\/caller_instructions>$|[^\n][^]*?(?=\n\n|(?![^]))/gm
const UNTYPED_STARTS = [
  ['date', 'Today is '],
  ['folder', 'The working folder, '],
  ['instructions', '<caller_instructions>\n'],
  ['reverted', 'Your edit to '],
] as const

const untypedParts = (context: string) =>
  [...context.matchAll(UNTYPED_PART)].map(([text, name]): MessagePart => {
    if (name) return { kind: 'skill', name: textOf(parseJson(name)), text }
    return { kind: UNTYPED_STARTS.find(([, start]) => text.startsWith(start))?.[0] ?? 'note', text }
  })
