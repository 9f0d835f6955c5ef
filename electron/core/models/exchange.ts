// One request and its answer, as the adapter and the built-in model both take and give them.
import type { Image, PrefixSection, ToolCall, ToolDefinition } from '#shared/chat'
import type { TokenUsage } from '#shared/models'
import type { Phrase, Problem } from '#shared/problems'

/** A provider's seal on a part that its model wrote. It wants that back unchanged. */
export interface Signed {
  signature?: string
  redacted?: boolean
  /** On Responses, the id of a call's item and its tool's namespace. */
  item?: string
  namespace?: string
}

export type Part = Signed & ({ type: 'text' | 'reasoning'; text: string } | ({ type: 'call' } & ToolCall))

export type Entry =
  /** `context` is the block that `text` starts with, if it has one. */
  | { role: 'user'; text: string; context?: string; images: Image[] }
  /** With `isSigned`, the model that is being asked wrote it, behind the very same history. */
  | { role: 'assistant'; parts: Part[]; isSigned?: boolean }
  | { role: 'tool'; callId: string; name: string; output: string; isError: boolean; images?: Image[] }

export interface Prompt {
  system: string
  tools: ToolDefinition[]
  entries: Entry[]
}

export interface Exchange {
  prompt: Prompt
  /** Without them, it is a question that no other will extend, and nothing is cached for it. */
  sections?: PrefixSection[]
  /** Lets a provider send a conversation's requests to where its cache is. */
  sessionId?: string
  /** Someone is typing the messages, and may pause for longer than the short cache lives. */
  attended?: boolean
  signal: AbortSignal
  onDelta(this: void, type: 'text' | 'reasoning', text: string): void
  /** Any sign of life, with what to show of it if there is something. */
  onProgress(this: void, status?: Phrase): void
}

export type Answer =
  | { parts: Part[]; usage: TokenUsage; isCutOff: boolean }
  /** `wait` is the seconds that the server asked for before another try. */
  | { problem: Problem; usage?: TokenUsage; wait?: number }
