import {
  changesOf,
  meantToSave,
  type AssistantMessage,
  type BackgroundReview,
  type NoteMessage,
  type StoredMessage,
  type ToolCall,
  type ToolMessage,
  type Versions,
} from '#shared/chat'
import { totalUsage, type TokenUsage } from '#shared/models'

export type StoredUserMessage = StoredMessage & { role: 'user' }
type ReplyItem = {
  kind: 'reply'
  key: string
  reply: AssistantMessage
  results: (ToolMessage & { id: number })[]
  /** It broke a rule, and the model was asked again. */
  isSentBack?: boolean
}

export type Step = { call: ToolCall; result: ToolMessage }

export type Item =
  | { kind: 'user'; key: string; message: StoredUserMessage }
  | ReplyItem
  | { kind: 'steps'; key: string; steps: Step[]; replies: ReplyItem[] }
  | { kind: 'note'; key: string; note: NoteMessage }
  /** Closes a turn that called tools. */
  | { kind: 'receipts'; key: string; callIds: string[] }
  /** `turn` is the id of one of its messages. */
  | { kind: 'changes'; key: string; turn: number; count: number }
  /** Under a turn that has ended. `answers` is the id of the user's message, if that has other versions. */
  | { kind: 'turn'; key: string; texts: string[]; usage: TokenUsage; isLast: boolean; answers?: number }
  /** Under a turn that has ended. `replies` are the ids of its replies. */
  | { kind: 'rules'; key: string; replies: number[]; isLast: boolean }
  /** Something should have been saved. It shows only if the calls have no write to their name. */
  | { kind: 'unsaved'; key: string; said: string; callIds: string[] }
  /** Shown under the last turn that the review covered. */
  | { kind: 'review'; key: string; review: BackgroundReview }
  /** Whatever is going on now, after the last message. */
  | { kind: 'tail'; key: string }

export const lastUserMessage = (messages: StoredMessage[]) =>
  messages.findLast((message): message is StoredUserMessage => message.role === 'user' && !message.steers)

/** Whether a transcript that ends on this message still owes an answer. */
export function isUnanswered(last: StoredMessage | undefined): boolean {
  if (!last || last.role === 'note') return false
  return last.role !== 'assistant' || last.stop === 'tools' || (last.stop === 'stopped' && !last.text)
}

/** Messages as the transcript shows them: a result with its call, and receipts and tokens under each turn. */
export function itemsOf(
  messages: StoredMessage[],
  running: boolean,
  reviews: BackgroundReview[] = [],
  versions: Versions = {},
  /** The replies that have a receipt of rules. */
  ruled: number[] = [],
): Item[] {
  const reviewAfter = new Map(reviews.map((review) => [review.upTo, review]))
  const items: Item[] = []
  const lastTurn = lastUserMessage(messages)?.id ?? Infinity
  let replies: (StoredMessage & AssistantMessage)[] = []
  let results: ToolMessage[] = []
  let asked: number | undefined
  let said: StoredMessage[] = []
  let lastReply: ReplyItem | undefined

  function closeTurn(hasEnded = true) {
    const callIds = replies.flatMap(({ calls }) => calls.map(({ id }) => id))
    const texts = replies
      .filter((reply) => reply.stop !== 'done' || reply === replies.at(-1))
      .map(({ text }) => text)
      .filter(Boolean)
    const usage = totalUsage([...replies, ...results])
    const id = replies[0]?.id ?? asked ?? 0
    // A turn that failed has no text, but must still lead back to the earlier answers.
    const answers =
      asked !== undefined && versions[asked]?.some((alike) => alike.length > 1) ? asked : undefined
    if (callIds.length > 0) items.push({ kind: 'receipts', key: `receipts ${id}`, callIds })
    const count = new Set(results.flatMap(changesOf).map(({ path }) => path)).size
    if (hasEnded && (count > 0 || results.some(({ details }) => details?.changesUnknown)))
      items.push({ kind: 'changes', key: `changes ${id}`, turn: id, count })
    if (hasEnded && replies.some((reply) => ruled.includes(reply.id)))
      items.push({
        kind: 'rules',
        key: `rules ${id}`,
        replies: replies.map((reply) => reply.id),
        isLast: id >= lastTurn,
      })
    const meant = hasEnded ? meantToSave([...said, ...results, ...replies]) : undefined
    const reviewed = replies.flatMap((reply) => reviewAfter.get(reply.id)?.callIds ?? [])
    if (meant !== undefined)
      items.push({ kind: 'unsaved', key: `unsaved ${id}`, said: meant, callIds: [...callIds, ...reviewed] })
    if (hasEnded && (texts.length > 0 || usage.input > 0 || answers !== undefined))
      items.push({ kind: 'turn', key: `turn ${id}`, texts, usage, isLast: id >= lastTurn, answers })
    for (const reply of replies) {
      const review = reviewAfter.get(reply.id)
      if (review) items.push({ kind: 'review', key: `review ${review.id}`, review })
    }
    replies = []
    results = []
    said = []
    asked = undefined
  }

  for (const message of messages) {
    const key = String(message.id)
    if (message.role === 'user') {
      if (!message.steers) {
        closeTurn()
        asked = message.id
      }
      said.push(message)
      items.push({ kind: 'user', key, message })
    } else if (message.role === 'tool') {
      lastReply?.results.push(message)
      results.push(message)
    } else if (message.role === 'note') {
      // A summary may also come between the steps of a turn.
      if (message.kind === 'event' && message.sendsBack && lastReply) lastReply.isSentBack = true
      if (replies.length > 0 && replies.at(-1)?.stop !== 'tools' && !lastReply?.isSentBack) closeTurn()
      items.push({ kind: 'note', key, note: message })
    } else {
      replies.push(message)
      lastReply = { kind: 'reply', key, reply: message, results: [] }
      if (message.text || message.reasoning || message.calls.length > 0) items.push(lastReply)
    }
  }
  const tail: Item = { kind: 'tail', key: 'tail' }
  const isOpen = running && (replies.at(-1)?.stop !== 'done' || lastReply?.isSentBack === true)
  if (isOpen) items.push(tail)
  closeTurn(!isOpen)
  return isOpen ? items : [...items, tail]
}

/** Where a call, by its id, or a message, by its number, is shown. */
export function indexOfTarget(items: Item[], sought: string | number | undefined): number {
  if (sought === undefined) return -1
  return items.findIndex(
    (item) =>
      item.key === String(sought) ||
      (item.kind === 'steps' && indexOfTarget(item.replies, sought) >= 0) ||
      (item.kind === 'review' && item.review.callIds.includes(String(sought))) ||
      (item.kind === 'reply' && [...item.reply.calls, ...item.results].some(({ id }) => id === sought)),
  )
}
