import type { Message } from './types.ts'

export const savesKnowledge = ({ name }: { name: string }) => name === 'memory' || name === 'skill_manage'

/** An empty last reply counts as an answer only if the tool calls since the last text just saved memory or skills. */
export function endsInAnswer(messages: readonly Message[]): boolean {
  const said = messages.filter(({ role }) => role !== 'note')
  const spoke = said.findLastIndex(
    (message) => message.role === 'user' || (message.role === 'assistant' && message.text.trim()),
  )
  if (spoke === said.length - 1) return said[spoke]?.role === 'assistant'
  const lastCalls = said.findLastIndex((message) => message.role === 'assistant' && message.calls.length > 0)
  return (
    lastCalls >= spoke &&
    lastCalls >= 0 &&
    said.every(
      (message, at) =>
        at < spoke ||
        message.role !== 'tool' ||
        (savesKnowledge(message) && (at < lastCalls || !message.isError)),
    )
  )
}

/** Whether the last turn ended without an answer. A retry then keeps its steps, instead of starting it over. */
export function brokeOff(messages: readonly Message[]): boolean {
  const last = messages.findLast(({ role }) => role !== 'note')
  if (last?.role !== 'assistant' || last.stop === 'tools' || last.problem?.code === 'outOfSteps') return true
  return last.stop === 'done' ? !endsInAnswer(messages) : !last.text
}

/** The messages of the last turn, from the user's message that began it. */
export function lastTurnOf<Given extends Message>(messages: readonly Given[]): Given[] {
  return messages.slice(
    Math.max(
      0,
      messages.findLastIndex((message) => message.role === 'user' && !message.steers),
    ),
  )
}
