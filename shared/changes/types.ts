import type { MemoryTarget } from '#shared/memory'
import { phrase, type Phrase, type Problem } from '#shared/problems'

export const SUBSYSTEMS = ['memory', 'skills'] as const
export type Subsystem = (typeof SUBSYSTEMS)[number]

export type Actor = 'user' | 'agent' | 'background_review' | 'curator' | 'outside'

/** The tool call that asked for a change. */
export interface Cause {
  sessionId: string
  callId: string
}

/** One file before and after; null where it does not exist. A binary file or a link is described in words. */
export interface FileDiff {
  kind: 'memory' | 'text' | 'opaque'
  label: string
  path: string
  before: string | null
  after: string | null
}

export interface Usage {
  target: MemoryTarget
  before: number
  after: number
  limit: number
}

/** What the scan found in a text. */
export interface Finding {
  kind: 'injection' | 'exfiltration' | 'invisible' | 'danger'
  reason: Phrase
}

/** What a change would do to the disk as it is now. */
export interface Preview {
  files: FileDiff[]
  usage: Usage[]
  findings: Finding[]
  /** Names the exact text of every file, before and after. An edited approval must quote it. */
  basis: string
}

export type PendingState = 'ready' | 'stale' | 'invalid'

export interface PendingRef {
  profile: string
  subsystem: Subsystem
  id: string
}

/** How a drafted skill's own checks went. */
export interface CheckMark {
  status: 'passed' | 'failed' | 'unchecked'
  /** Each criterion that failed, or why nothing was run. */
  reasons: Phrase[]
}

export interface PendingItem extends PendingRef {
  summary: Phrase
  /** The file or skill that it changes. */
  target: string
  actor: Actor
  createdAt: number
  state: PendingState
  /** Why it is not ready. */
  problem?: Problem
  /** It is stale only while a file cannot be read, or until an earlier write is approved. */
  mayRecover?: boolean
  /** Names what the change removes and adds. An approval that quotes it applies that or nothing. */
  digest?: string
  /** A draft that failed is approved only by name, never in bulk. */
  check?: CheckMark
  /** As in its receipt. */
  sources?: string[]
}

export interface PendingDetail extends PendingItem {
  /** The notes that it repeats or may supersede. */
  alike?: string[]
  path: string
  preview?: Preview
  /** What was asked for, for an item that gives no preview. */
  request: string
  cause?: Cause
}

export interface Rejection {
  id: number
  profile: string
  subsystem: Subsystem
  pendingId: string
  summary: Phrase
  at: number
}

export interface HistoryEntry {
  id: number
  at: number
  actor: Actor
  summary: Phrase
  /** The user approved it from the queue. */
  approved: boolean
  undone: boolean
  cause?: Cause
}

export type ReceiptStatus = 'saved' | 'unchanged' | 'waiting' | 'refused' | 'rejected' | 'undone' | 'gone'

/** What became of a write that the agent asked for, from the write record. */
export interface Receipt {
  cause?: Cause
  profile: string
  subsystem: Subsystem
  status: ReceiptStatus
  summary: Phrase
  target: string
  at: number
  pendingId?: string
  changeId?: number
  problem?: Problem
  /** The sites and MCP servers that the turn had read by then, whose text may have steered it. */
  sources?: string[]
}

/** What came of a write by the user. Past a warning, the same write with `acknowledged` is saved. */
export type Saved =
  { status: 'saved'; changeId: number } | { status: 'unchanged' } | { status: 'warning'; findings: Finding[] }

/** What "reject all stale" takes. */
export const isObsolete = ({ state, mayRecover }: PendingItem) => state === 'stale' && !mayRecover

export function pendingKey({ profile, subsystem, id }: PendingRef): string {
  return `${profile}/${subsystem}/${id}`
}

export interface Inbox {
  items: PendingItem[]
  problems: Problem[]
}

const SOURCES_SHOWN = 4

export function sourcesNote(sources: string[]): Phrase {
  const shown = sources.length > SOURCES_SHOWN ? [...sources.slice(0, SOURCES_SHOWN), '…'] : sources
  return phrase('writtenAfterReading', { sources: shown.join(', ') })
}
