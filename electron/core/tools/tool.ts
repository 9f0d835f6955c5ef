import type { CallContext } from '#core/permissions'
import type { Subsystem } from '#shared/changes'
import type { ToolMessage } from '#shared/chat'
import type { MemoryTarget } from '#shared/memory'
import type { Phrase, Problem } from '#shared/problems'
import type { ToolFacts } from '#shared/tools'
import type { z } from 'zod'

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
  runtime: SessionRuntime
  /** Tells the user how a long call is getting on. */
  progress(this: void, status: Phrase): void
}

/** Sent to the model as JSON. */
export type ToolReply = { success: boolean; error?: string } & Record<string, unknown>

export interface ToolResult extends Pick<ToolMessage, 'images' | 'details' | 'edit'> {
  content: ToolReply
  /** Where it worked. The context files on the way down to there come with the result. */
  folder?: string
}

export interface PrefixFacts {
  memoryTargets: MemoryTarget[]
}

export interface Tool<Input = unknown> extends ToolFacts {
  description: string
  /** The JSON Schema is derived from it, less the deprecated fields. It must go on taking all that a release offered. */
  input: z.ZodType<Input>
  /** What it writes through the gate. Each of its calls then gets a receipt. */
  writes?: Subsystem
  /** Narrows the schema that a new session is offered. Undefined leaves the tool out. */
  offer?(facts: PrefixFacts): z.ZodType | undefined
  /** May throw a `Failure`. */
  run(input: Input, context: ToolContext): Promise<ToolResult>
}

export const defineTool = <Input>(tool: Tool<Input>): Tool => tool

/** What a session has while it is open in this process, and nothing of which is stored. */
export class SessionRuntime {
  readonly grants = new Map<string, string>()
  /** Tools that arrive at run time, beside the built-in ones and under the same rights. */
  readonly tools: Tool[] = []
  private readonly owned = new AsyncDisposableStack()

  /** Takes something that must end with the session, such as a process or a client. */
  own<Resource extends AsyncDisposable | Disposable>(resource: Resource): Resource {
    return this.owned.use(resource)
  }

  dispose(): Promise<void> {
    this.grants.clear()
    return this.owned.disposeAsync()
  }
}
