import { KeyMask, type Settings } from '#core/config'
import type { Endpoint } from '#core/models'
import type { CallContext } from '#core/permissions'
import type { Subsystem } from '#shared/changes'
import type { StoredMessage, ToolDefinition, ToolMessage } from '#shared/chat'
import type { MemoryTarget } from '#shared/memory'
import type { Problem } from '#shared/problems'
import type { RuleInForce } from '#shared/rules'
import type { SubTask, ToolFacts, ToolProgress } from '#shared/tools'
import type { z } from 'zod'
import { TurnRules } from './keep-rules/receipt.ts'
import { SessionRuntime } from './runtime.ts'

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
  /** The messages of the agent that calls. */
  history: readonly StoredMessage[]
  /** The sites and MCP servers that it has read in this turn. */
  sources: string[]
  /** The model that it runs on. */
  endpoint: Endpoint
  mask: KeyMask
  /** Tells the user how a long call is getting on. */
  progress(this: void, progress: ToolProgress): void
  warn(this: void, problem: Problem): void
  /** The skills' rules. A background review has none. */
  rules?: { turn: TurnRules; inForce(): RuleInForce[] }
  /** Absent in a sub-agent. */
  delegate?: Delegate
}

/** Runs a sub-agent to its end. It never rejects. */
export type Delegate = (
  context: ToolContext,
  brief: { goal: string; context?: string | null },
  listener: { onChange(task: SubTask): void; onResult(result: ToolMessage): void },
) => Promise<void>

/** Sent to the model as JSON. */
export type ToolReply = { success: boolean; error?: string } & Record<string, unknown>

export interface ToolResult extends Pick<ToolMessage, 'images' | 'details' | 'edit' | 'changes' | 'usage'> {
  content: ToolReply
  /** Where it worked. The context files on the way down to there come with the result. */
  folder?: string
}

export interface PrefixFacts {
  settings: Settings
  memoryTargets: MemoryTarget[]
  /** The session's model, or another that is set for it, can look at images. */
  seesImages: boolean
  /** The model runs on this computer, where every token of the prefix costs time and room. */
  isBuiltIn: boolean
  /** The MCP servers whose tools are not listed. */
  unlistedServers: string[]
}

export interface Tool<Input = unknown> extends ToolFacts {
  description: string
  /** The JSON Schema is derived from it, less the deprecated fields. It must go on taking all that a release offered. */
  input: z.ZodType<Input>
  /** What it writes through the gate. Each of its calls then gets a receipt. */
  writes?: Subsystem
  /** Offered in place of the derived schema, for a tool that brings its own. */
  parameters?: ToolDefinition['parameters']
  /** It changes nothing, so its calls in one reply run together. */
  isReadOnly?: boolean
  /** A small model does better without it, so the built-in one is not offered it. */
  isExtra?: boolean
  /** Narrows the schema that a new session is offered. Undefined leaves the tool out. */
  offer?(facts: PrefixFacts): z.ZodType | undefined
  /** May throw a `Failure`. */
  run(input: Input, context: ToolContext): Promise<ToolResult>
}

export const defineTool = <Input>(tool: Tool<Input>): Tool => tool
