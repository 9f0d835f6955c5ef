import type { MemoryTarget } from './memory-text.ts'
import type { Problem } from './problem.ts'
import type { Json } from './values.ts'

/** `input` includes the cached tokens. */
export interface TokenUsage {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
}

export interface ToolCall {
  id: string
  name: string
  input: Record<string, Json>
  /** Set when the arguments did not arrive whole. Such a call is never run. */
  fault?: 'cut-off' | 'malformed'
}

export type StopReason = 'done' | 'tools' | 'length' | 'stopped' | 'failed'

export interface UserMessage {
  role: 'user'
  text: string
  /** Whatever varies, such as the date. It is sent and stored with the text, never in the prefix. */
  context?: string
}

export interface AssistantMessage {
  role: 'assistant'
  text: string
  reasoning?: string
  calls: ToolCall[]
  model: string
  stop: StopReason
  usage: TokenUsage
  problem?: Problem
}

export interface ToolMessage {
  role: 'tool'
  callId: string
  name: string
  output: string
  isError: boolean
  durationMs: number
}

export type Message = UserMessage | AssistantMessage | ToolMessage
export type StoredMessage = Message & { id: number; at: number }

export type TurnEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'tool-start'; call: ToolCall }
  | { type: 'message'; message: StoredMessage }

export interface ToolDefinition {
  name: string
  description: string
  parameters: Record<string, Json>
}

export type SectionKind = 'identity' | 'guidance' | 'pinned' | 'preloaded' | 'index' | MemoryTarget

export interface PrefixSection {
  kind: SectionKind
  name: string
  /** The file that it came from. */
  source?: string
  /** Where it stands in `system`. */
  start: number
  end: number
  sha256: string
}

/** What every request of a session starts with, byte for byte. */
export interface Prefix {
  system: string
  tools: ToolDefinition[]
  sections: PrefixSection[]
  sha256: string
}

export interface SessionSummary {
  id: string
  title: string
  source: string
  model: string
  createdAt: number
  updatedAt: number
  messageCount: number
}

/** How a session was opened. Fixed, like its prefix. */
export interface SessionOpening {
  ignoreRules: boolean
  /** The entries of each memory file that went into the prefix. */
  snapshot: Partial<Record<MemoryTarget, string[]>>
  warnings: Problem[]
}

export interface Session extends SessionSummary, SessionOpening {
  prefix: Prefix
}

export const NO_TOKENS: TokenUsage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }

export function totalUsage(messages: readonly Message[]): TokenUsage {
  const total = { ...NO_TOKENS }
  for (const message of messages) {
    if (message.role !== 'assistant') continue
    total.input += message.usage.input
    total.output += message.usage.output
    total.cacheRead += message.usage.cacheRead
    total.cacheWrite += message.usage.cacheWrite
  }
  return total
}

export function sectionText(prefix: Prefix, section: PrefixSection): string {
  return prefix.system.slice(section.start, section.end)
}
