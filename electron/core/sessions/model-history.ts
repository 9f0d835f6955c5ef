// What the model is sent of a transcript.
import type { Message, ModelMessage, NoteMessage, StoredMessage } from '#shared/chat'
import { estimateTokens } from '#shared/lib'

const IMAGE_TOKENS = 1500
const SKILL_BLOCK = /^<active_skill name=(.*)>\n[^]*?\n<\/active_skill>$/gm
const CALLER_BLOCK = /^<caller_instructions>\n[^]*?\n<\/caller_instructions>$/m

/** How the notes of the date and of the working folder begin. */
export const BEARINGS = { date: 'Today is ', place: 'The working folder, ' }

/** Stands for the user's message where they only asked for more. */
export const CONTINUE = 'Continue from where you left off.'

const NOTE_LEADS: Record<NoteMessage['kind'], string> = {
  summary: 'The earlier part of this conversation was replaced by this summary.',
  update:
    'Some of your instructions have changed on disk. What follows replaces those parts of the system prompt.',
  handover: 'This conversation goes on from an earlier one, summarised here.',
}

export const isSummary = (message: StoredMessage) => message.role === 'note' && message.kind === 'summary'

/** A reply that failed or was stopped before its first word is kept for the user alone. */
export const isSent = (message: Message) =>
  message.role !== 'assistant' || message.text.trim() !== '' || message.calls.length > 0

/** The latest note that begins so, among those that rode in the user's messages. */
export function lastTold(messages: readonly Message[], start: string): string | undefined {
  return messages
    .flatMap((message) => (message.role === 'user' ? (message.context ?? []) : []))
    .flatMap((context) => context.replace(SKILL_BLOCK, '').split('\n\n'))
    .findLast((note) => note.startsWith(start))
}

/** The latest summary, if there is one, and the messages that it does not cover. */
export function liveMessages(history: readonly StoredMessage[]): StoredMessage[] {
  const summary = history.findLast(isSummary)
  if (summary?.role !== 'note' || summary.kind !== 'summary') return [...history]
  return [summary, ...history.filter((message) => message.id > summary.upTo && !isSummary(message))]
}

/** What a summary must not paraphrase: skills, updates from disk, date, folder, the caller's instructions. */
function standingOrders(covered: readonly StoredMessage[]): string[] {
  const skills = new Map<string, string>()
  const updates = new Map<string, string[]>()
  let instructions: string | undefined
  for (const message of covered) {
    if (message.role === 'user') {
      for (const [block, name = ''] of message.context?.matchAll(SKILL_BLOCK) ?? []) skills.set(name, block)
      instructions = message.context?.replace(SKILL_BLOCK, '').match(CALLER_BLOCK)?.[0] ?? instructions
    } else if (message.role === 'note' && message.kind === 'update') {
      for (const [key, { words, isDiff }] of Object.entries(message.told))
        updates.set(key, [...((isDiff && updates.get(key)) || []), words])
    }
  }
  return [
    ...skills.values(),
    ...(updates.size > 0 ? [NOTE_LEADS.update] : []),
    ...[...updates.values()].flat(),
    ...Object.values(BEARINGS).flatMap((start) => lastTold(covered, start) ?? []),
    ...(instructions ? [instructions] : []),
  ]
}

export function modelHistory(history: readonly StoredMessage[]): ModelMessage[] {
  return liveMessages(history).map((message) => {
    if (message.role !== 'note') return message
    const orders =
      message.kind === 'summary' ? standingOrders(history.filter(({ id }) => id <= message.upTo)) : []
    return {
      role: 'user',
      text: '',
      context: [NOTE_LEADS[message.kind], message.text, ...orders].join('\n\n'),
    }
  })
}

export function tokensOf(message: ModelMessage | NoteMessage): number {
  if (message.role === 'tool') return estimateTokens(message.output)
  if (message.role === 'assistant') return estimateTokens(message.text + JSON.stringify(message.calls))
  if (message.role === 'note') return estimateTokens(message.text)
  const attached =
    message.attachments?.map((file) => (file.kind === 'image' ? IMAGE_TOKENS : estimateTokens(file.text))) ??
    []
  return attached.reduce(
    (sum, tokens) => sum + tokens,
    estimateTokens(message.text + (message.context ?? '')),
  )
}
