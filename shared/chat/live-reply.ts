import type { Phrase } from '#shared/problems'
import type { TurnEvent } from './types.ts'

/** The reply that is arriving, and why it is held up, if it is. */
export interface LiveReply {
  text: string
  reasoning: string
  status?: Phrase
}

export const SILENT: LiveReply = { text: '', reasoning: '' }

export function liveAfter({ text, reasoning, status }: LiveReply, event: TurnEvent): LiveReply {
  if (event.type === 'text') return { text: text + event.text, reasoning }
  if (event.type === 'reasoning') return { text, reasoning: reasoning + event.text }
  if (event.type === 'message') return SILENT
  return { text, reasoning, status: event.type === 'status' ? event.status : status }
}
