import type { Cause, Subsystem } from '#shared/changes.ts'
import type { Session, ToolDefinition } from '#shared/chat.ts'
import type { MemoryTarget } from '#shared/memory-text.ts'
import { explain, type Problem } from '#shared/problem.ts'
import type { FileChange, Permission, Question } from '#shared/workspace.ts'
import type { AgentOutcome } from '../changes/gate.ts'
import type { Profile } from '../home/host.ts'
import type { Settings } from '../home/settings.ts'
import type { Confinement } from '../workspace/confine.ts'

/** What the tools of one turn share. */
export interface TurnState {
  /** Counts the model's replies. */
  step: number
  /** The steps whose memory write failed, since the last that did not. */
  failedMemorySteps: Set<number>
  /** Set by a tool to end the turn. */
  halt?: Problem
}

/** Where the file and terminal tools work, and who can be asked. */
export interface Workspace {
  cwd: string
  yolo?: boolean
  /** Set while a skill's check runs. */
  confine?: Confinement
  /** Absent where nobody is there to answer. It must settle when the signal aborts. */
  ask?(this: void, question: Question, cause: Cause, signal: AbortSignal): Promise<Permission>
}

export interface ToolContext {
  workspace: Workspace
  profile: Profile
  session: Session
  /** Read for this call, so a permission is as it is now and not as it was frozen. */
  settings: Settings
  cause: Cause
  /** The default is the agent, in a turn of the conversation. */
  actor?: 'background_review'
  turn: TurnState
  signal: AbortSignal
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
