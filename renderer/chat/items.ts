import type { AssistantMessage, StoredMessage, ToolMessage } from '#shared/chat.ts'

export type Item =
  | { kind: 'user'; key: string; text: string }
  | { kind: 'reply'; key: string; reply: AssistantMessage; results: ToolMessage[] }
  /** Closes a turn that called tools. */
  | { kind: 'receipts'; key: string; callIds: string[] }
  /** Whatever is going on now, after the last message. */
  | { kind: 'tail'; key: string }

/** Messages as the transcript shows them: a result with its call, and receipts under each finished turn. */
export function itemsOf(messages: StoredMessage[], running: boolean): Item[] {
  const items: Item[] = []
  let callIds: string[] = []
  const closeTurn = () => {
    if (callIds.length > 0) items.push({ kind: 'receipts', key: `receipts ${callIds[0]}`, callIds })
    callIds = []
  }

  for (const message of messages) {
    const key = String(message.id)
    const last = items.at(-1)
    if (message.role === 'user') {
      closeTurn()
      items.push({ kind: 'user', key, text: message.text })
    } else if (message.role === 'tool') {
      if (last?.kind === 'reply') last.results.push(message)
    } else if (message.role === 'note') {
      continue
    } else if (message.text || message.reasoning || message.calls.length > 0) {
      items.push({ kind: 'reply', key, reply: message, results: [] })
      callIds.push(...message.calls.map(({ id }) => id))
    }
  }
  const tail: Item = { kind: 'tail', key: 'tail' }
  if (running) items.push(tail)
  closeTurn()
  return running ? items : [...items, tail]
}
