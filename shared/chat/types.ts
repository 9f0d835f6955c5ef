import type { Recalled } from '#shared/external-memory'
import { estimateTokens, type Json } from '#shared/lib'
import type { MemoryTarget } from '#shared/memory'
import type { Effort, ModelChoice, TokenUsage } from '#shared/models'
import type { FileChange, FolderChange } from '#shared/permissions'
import type { Phrase, Problem } from '#shared/problems'
import type { SkillRules } from '#shared/rules'
import type { Todo, ToolDetails, ToolProgress } from '#shared/tools'

export interface ToolCall {
  id: string
  name: string
  input: Record<string, Json>
  /** Set when the arguments did not arrive whole. Such a call is never run. */
  fault?: 'cut-off' | 'malformed'
}

export type StopReason = 'done' | 'tools' | 'length' | 'stopped' | 'failed'

/** `data` is base64. */
export type Image = { kind: 'image'; name: string; mediaType: string; data: string }
export type Attachment = { kind: 'text'; name: string; text: string } | Image

/** Something that the app tells the model along with a message. `name` is a skill's, or says what an outcome is of. */
export interface MessagePart {
  kind:
    | 'date'
    | 'folder'
    | 'instructions'
    | 'skill'
    | 'reverted'
    | 'reapplied'
    | 'decision'
    | 'recalled'
    | 'recall'
    | 'note'
  name?: string
  text: string
  rules?: SkillRules
}

export interface RecalledItem {
  id: string
  /** A note as it was sent, or a skill's name. */
  text: string
  /** The message's words that it matched. A note that came because of the folder has none. */
  words: string[]
}

/** The notes and skills that were sent with a message. */
export interface Recall {
  notes: RecalledItem[]
  skills: RecalledItem[]
  /** The hash of the working folder, if its own notes are among them. */
  folder?: string
}

export interface UserMessage {
  role: 'user'
  text: string
  /** Whatever varies, such as the date, as it is sent with the text. It is never in the prefix. */
  context?: string
  /** What `context` is made of, in order. */
  parts?: (Omit<MessagePart, 'text'> & { length: number })[]
  /** The app wrote this text, because the user only asked the model to continue. */
  continues?: boolean
  /** It was typed during a turn, and belongs to that turn. */
  steers?: boolean
  attachments?: Attachment[]
  /** From the external memory provider. */
  recalled?: Recalled
  recall?: Recall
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
  /** The images that this model refused, and answered without: those since its previous reply, or all so far. */
  imagesLeftOut?: 'latest' | 'all'
  /** Request features that the server rejected and that the retry left out. */
  refused?: { reasoning?: boolean; effort?: Effort; tools?: boolean }
  /** On the first reply of a fallback in a turn: which model it stands in for, and why. */
  fallback?: Problem
  /** Provider data to send back with this reply, such as signed reasoning. It is sent only to `origin`. */
  carried?: { origin: string; data: Json }
}

export interface ToolMessage {
  role: 'tool'
  callId: string
  name: string
  output: string
  isError: boolean
  durationMs: number
  /** The model is sent these with the output. */
  images?: Image[]
  details?: ToolDetails
  /** What a file tool changed, for the user to see and revert. The model is not sent it. */
  edit?: FileChange
  /** The same for what a command, an MCP server or a sub-agent changed, in order. */
  changes?: FolderChange[]
  /** What the tool spent on models. */
  usage?: TokenUsage
}

export interface Told {
  /** The section's new text; null if it is gone. */
  text: string | null
  /** The text that was sent to the model. */
  words: string
  /** `words` is a diff against the earlier updates. */
  isDiff: boolean
  rules?: SkillRules
}

/** Something that the app tells the model. */
export type NoteMessage = { role: 'note'; text: string; usage?: TokenUsage } &
  /** Stands in for the messages up to the id `upTo`, which stay in the transcript. `skills` were read in those, and stay in force; `seen` has the files as they were known. */
  (
    | { kind: 'summary'; upTo: number; skills?: MessagePart[]; seen?: { path: string; sha256: string }[] }
    /** What has changed on disk. `told` is by the key of each section. */
    | { kind: 'update'; told: Record<string, Told> }
    /** Opens a session that goes on from another. */
    | { kind: 'handover'; from: string }
    /** Something has happened, which `about` tells the user. One that `isPassing` goes when its turn is replaced. */
    | { kind: 'event'; about: Phrase; isPassing?: boolean; sendsBack?: boolean }
  )

export type ModelMessage = UserMessage | AssistantMessage | ToolMessage
export type Message = ModelMessage | NoteMessage
export type StoredMessage = Message & { id: number; at: number }

export type TurnEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'tool-start'; call: ToolCall }
  | { type: 'tool-progress'; callId: string; progress: ToolProgress }
  | { type: 'message'; message: StoredMessage }
  /** A message that is already stored has gained recalled notes. */
  | { type: 'amended'; message: StoredMessage }
  /** The messages from this id on were set aside. The notes among them that stay are sent again. */
  | { type: 'rewound'; from: number }
  /** Why nothing is arriving just now. */
  | { type: 'status'; status: Phrase }
  | { type: 'warning'; problem: Problem }

export interface ToolDefinition {
  name: string
  description: string
  parameters: Record<string, Json>
}

export type SectionKind =
  'identity' | 'guidance' | 'instructions' | 'pinned' | 'preloaded' | 'context' | 'index' | MemoryTarget

export interface PrefixSection {
  kind: SectionKind
  name: string
  /** The file that it came from. */
  source?: string
  /** Where it stands in `system`. */
  start: number
  end: number
  sha256: string
  /** A skill's, frozen with its text. */
  rules?: SkillRules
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
  /** The working folder. */
  cwd: string
  /** The names given to --skills. */
  skills: readonly string[]
  /** The entries of each memory file that went into the prefix. */
  snapshot: Partial<Record<MemoryTarget, string[]>>
  warnings: Problem[]
}

export interface Session extends SessionSummary, SessionOpening {
  prefix: Prefix
  /** The model chosen for this session. Without one, the profile's is used. */
  choice?: ModelChoice
}

/** Why a background review ran. */
export type ReviewReason = 'turns' | 'steps' | 'recovery' | 'correction'

/** A background pass over a conversation for things worth saving. It is not part of the transcript. */
export interface BackgroundReview {
  id: number
  /** The id of the last message that it saw. */
  upTo: number
  reason: ReviewReason
  status: 'done' | 'stopped' | 'failed' | 'running'
  usage: TokenUsage
  /** The tool call ids by which the review's receipts are found. */
  callIds: string[]
  problem?: Problem
}

/**
 * For each of the user's messages that has other versions, by its id: the ids of them all, oldest first.
 * Those with the same text, which differ only in their answers, are grouped.
 */
export type Versions = Record<number, number[][] | undefined>

/** A summary of the earlier messages that the window has not loaded. */
export interface Earlier {
  count: number
  usage: TokenUsage
  hasUpdate: boolean
  todos: Todo[]
  rules: SkillRules[]
  /** The paths of the files that they changed, the latest last. */
  changed: string[]
}

export const prefixTokens = ({ system, tools }: Prefix) => estimateTokens(system + JSON.stringify(tools))

export function sectionText(prefix: Prefix, section: PrefixSection): string {
  return prefix.system.slice(section.start, section.end)
}

export function imagesIn(message: Message): Image[] {
  const files = message.role === 'user' ? message.attachments : message.role === 'tool' ? message.images : []
  return (files ?? []).filter((file) => file.kind === 'image')
}

export const eventNote = (about: Phrase, text = about.message): NoteMessage & { kind: 'event' } => ({
  role: 'note',
  kind: 'event',
  about,
  text,
})
