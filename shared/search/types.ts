import type { Message, SessionSummary } from '#shared/chat'
import type { Problem } from '#shared/problems'

export const ORIGINS = ['talaria', 'hermes'] as const
export type Origin = (typeof ORIGINS)[number]

export const EXPORT_FORMATS = ['markdown', 'json'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export const MAX_QUERY_CHARS = 2048
export const MAX_TITLE_CHARS = 100

export type Span = [start: number, end: number]

/** Text, and where the query's words stand in it. */
export interface Marked {
  text: string
  marks: Span[]
}

/** A session of ours, or of Hermes. */
export interface FoundSession extends SessionSummary {
  origin: Origin
}

export interface Hit {
  conversation: FoundSession
  /** The best match. There is none without a query, or when only the title matches. */
  messageId?: number
  /** Set where that is a tool's result, which the chat shows with its call. */
  callId?: string
  snippet: Marked
  /** How many of its messages match. */
  matches: number
  /** No message of it has all the words as they were typed. */
  isNear?: boolean
}

export interface Found {
  hits: Hit[]
  /** How many conversations there are, with those past the limit. */
  total: number
  /** Why a source is missing from the hits. */
  problems: Problem[]
}

export interface PassageLine extends Marked {
  id: number
  at: number
  role: Message['role']
  /** The tool that answered. */
  tool?: string
  /** The model's words alone. A line that lists its calls is not Markdown. */
  isAnswer: boolean
  cut: boolean
}

/** Some consecutive messages of a conversation, and how many lie on either side. */
export interface Passage {
  conversation: FoundSession
  lines: PassageLine[]
  before: number
  after: number
}
