// One request and its answer, as the adapter and the built-in model both take and give them.
import type { Image, PrefixSection, ToolCall, ToolDefinition } from '#shared/chat'
import type { TokenUsage } from '#shared/models'
import type { Phrase, Problem } from '#shared/problems'

/** A provider's signature on part of a reply, which must be sent back unchanged. */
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
  /** `isSigned` means that the model being asked wrote this reply, after an identical history. */
  | { role: 'assistant'; parts: Part[]; isSigned?: boolean }
  | { role: 'tool'; callId: string; name: string; output: string; isError: boolean; images?: Image[] }

export interface Prompt {
  system: string
  tools: ToolDefinition[]
  entries: Entry[]
}

export interface Exchange {
  prompt: Prompt
  /** Absent for a one-off question, for which nothing is cached. */
  sections?: PrefixSection[]
  /** Lets a provider send a conversation's requests to where its cache is. */
  sessionId?: string
  /** Someone is typing the messages, and may pause for longer than the short cache lives. */
  attended?: boolean
  signal: AbortSignal
  onDelta(this: void, type: 'text' | 'reasoning', text: string): void
  /** Called on any activity from the server, with a status to show if there is one. */
  onProgress(this: void, status?: Phrase): void
}

export type Answer =
  | { parts: Part[]; usage: TokenUsage; isCutOff: boolean }
  /** `wait` is the seconds that the server asked for before another try. */
  | { problem: Problem; usage?: TokenUsage; wait?: number }
