import type { Message } from './chat.ts'

/** Whether the last turn ended without an answer. A retry then keeps its steps, instead of starting it over. */
export function brokeOff(messages: readonly Message[]): boolean {
  const last = messages.findLast(({ role }) => role !== 'note')
  return last?.role !== 'assistant' || last.stop === 'tools' || (last.stop !== 'done' && !last.text)
}
