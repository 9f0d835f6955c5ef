import {
  imagesIn,
  todosIn,
  type Message,
  type MessagePart,
  type ModelMessage,
  type NoteMessage,
  type StoredMessage,
} from '#shared/chat'
import { estimateTokens } from '#shared/lib'
import { latestPart, partsOf, withParts } from './message-parts.ts'

const IMAGE_TOKENS = 1500

const NOTE_LEADS: Record<NoteMessage['kind'], string> = {
  summary: 'The earlier part of this conversation was replaced by this summary.',
  update:
    'Some of your instructions have changed on disk. What follows replaces those parts of the system prompt.',
  handover: 'This conversation goes on from an earlier one, summarised here.',
  event: 'A notice from the app:',
}

const asNote = (text: string): MessagePart => ({ kind: 'note', text })

export const isSummary = (message: StoredMessage) => message.role === 'note' && message.kind === 'summary'

/** A reply that failed or was stopped before its first word is kept for the user alone. */
export const isSent = (message: Message) =>
  message.role !== 'assistant' || message.text.trim() !== '' || message.calls.length > 0

/** The latest summary, if there is one, and the messages that it does not cover. */
export function liveMessages(history: readonly StoredMessage[]): StoredMessage[] {
  const summary = history.findLast(isSummary)
  if (summary?.role !== 'note' || summary.kind !== 'summary') return [...history]
  return [summary, ...history.filter((message) => message.id > summary.upTo && !isSummary(message))]
}

/** What a summary must not paraphrase: skills, updates from disk, the to-do list, date, folder, the caller's instructions. */
function verbatimParts(covered: readonly StoredMessage[]): MessagePart[] {
  const skills = covered.flatMap(partsOf).filter(({ kind }) => kind === 'skill')
  const updates = new Map<string, string[]>()
  for (const message of covered) {
    if (message.role !== 'note' || message.kind !== 'update') continue
    for (const [key, { words, isDiff }] of Object.entries(message.told))
      updates.set(key, [...((isDiff && updates.get(key)) || []), words])
  }
  const todos = todosIn(covered)
  const hasOpenTodo = todos.some(({ status }) => status === 'pending' || status === 'in_progress')
  return [
    ...new Map(skills.map((skill) => [skill.name, skill])).values(),
    ...(updates.size > 0 ? [NOTE_LEADS.update, ...[...updates.values()].flat()] : []).map(asNote),
    ...(hasOpenTodo ? [asNote(`Your to-do list: ${JSON.stringify(todos)}`)] : []),
    ...(['date', 'folder', 'instructions'] as const).flatMap((kind) => latestPart(covered, kind) ?? []),
  ]
}

export function modelHistory(history: readonly StoredMessage[]): ModelMessage[] {
  return liveMessages(history).map((message) => {
    if (message.role !== 'note') return message
    const orders =
      message.kind === 'summary'
        ? [...(message.skills ?? []), ...verbatimParts(history.filter(({ id }) => id <= message.upTo))]
        : []
    return withParts({ role: 'user', text: '' }, [
      ...[NOTE_LEADS[message.kind], message.text].map(asNote),
      ...orders,
    ])
  })
}

export function tokensOf(message: ModelMessage | NoteMessage): number {
  if (message.role === 'tool') return estimateTokens(message.output) + imagesIn(message).length * IMAGE_TOKENS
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
