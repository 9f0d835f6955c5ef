import type { Phrase } from '#shared/problems'
import type { ToolProgress } from '#shared/tools'
import type { TurnEvent } from './types.ts'

/** The reply that is arriving, and why it is held up, if it is. */
export interface LiveReply {
  text: string
  reasoning: string
  status?: Phrase
  /** The calls that are under way, by id. */
  calls?: Record<string, ToolProgress | undefined>
}

export const SILENT: LiveReply = { text: '', reasoning: '' }

export function liveAfter(live: LiveReply, event: TurnEvent): LiveReply {
  const { text, reasoning, calls } = live
  if (event.type === 'text') return { text: text + event.text, reasoning }
  if (event.type === 'reasoning') return { text, reasoning: reasoning + event.text }
  if (event.type === 'message') return SILENT
  if (event.type === 'tool-progress') return { ...live, calls: { ...calls, [event.callId]: event.progress } }
  return event.type === 'status' ? { ...live, status: event.status } : live
}
