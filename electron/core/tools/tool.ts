import type { AgentOutcome } from '#core/changes'
import type { CallContext } from '#core/permissions'
import type { Subsystem } from '#shared/changes'
import type { ToolDefinition } from '#shared/chat'
import type { MemoryTarget } from '#shared/memory'
import type { FileChange } from '#shared/permissions'
import { explain, type Problem } from '#shared/problems'

/** What the tools of one turn share. */
export interface TurnState {
  /** Counts the model's replies. */
  step: number
  /** The steps whose memory write failed, since the last that did not. */
  failedMemorySteps: Set<number>
  /** Set by a tool to end the turn. */
  halt?: Problem
}

export interface ToolContext extends CallContext {
  /** The default is the agent, in a turn of the conversation. */
  actor?: 'background_review'
  turn: TurnState
}

/** Sent to the model as JSON, all but `edit`. */
export type ToolReply = { success: boolean; edit?: FileChange } & Record<string, unknown>

export interface Tool {
  /** What it writes through the gate. Each of its calls then gets a receipt. */
  writes?: Subsystem
  /** The definition for a new prefix; undefined leaves the tool out of it. */
  define(options: { memoryTargets: MemoryTarget[] }): Omit<ToolDefinition, 'name'> | undefined
  /** May throw a `Failure`. It must go on accepting every schema that was ever released. */
  run(input: unknown, context: ToolContext): Promise<ToolReply>
}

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
