import type { AgentOutcome } from '#core/changes'
import { explain } from '#shared/problems'
import type { ToolReply } from './tool.ts'

export function replyTo(outcome: AgentOutcome): ToolReply {
  if (outcome.status === 'refused') return { success: false, error: explain(outcome.problem) }
  if (outcome.status === 'waiting') {
    const message = 'Not saved yet: it waits for the user to approve it. Do not send it again.'
    return { success: true, staged: true, pending_id: outcome.pendingId, message }
  }
  return {
    success: true,
    message: outcome.status === 'saved' ? 'Saved.' : 'It was already so; nothing changed.',
  }
}
