import type { Actor, Finding } from '#shared/changes'
import type { MemoryTarget } from '#shared/memory'
import type { Phrase, Problem } from '#shared/problems'

export interface MemoryFile {
  target: MemoryTarget
  path: string
  entries: string[]
  chars: number
  limit: number
  enabled: boolean
  /** Why the file cannot be read. It is then not empty, and takes no writes. */
  problem?: Problem
  /** The file reads, but Hermes would not read it. */
  warning?: Problem
}

/** One way to read a file that is not UTF-8. */
export interface Conversion {
  encoding: string
  text: string
}

/** A fact that did not fit, kept until there is room or the user lets it go. */
export interface HeldFact {
  id: number
  at: number
  target: MemoryTarget
  content: string
  /** The entry that it was to take the place of. */
  replaces: string | null
  /** Set once that entry has changed or gone. `closest` is the entry that it has most likely become. */
  conflict?: { closest?: string }
}

export interface RemovedEntry {
  text: string
  target: MemoryTarget
  at: number
  actor: Actor
  changeId: number
}

export interface MemoryOverview {
  files: Record<MemoryTarget, MemoryFile>
  held: HeldFact[]
  /** The entries that the scan keeps out of new prefixes. */
  withheld: { entry: string; findings: Finding[] }[]
}

export interface Hint {
  entry: string
  kind: 'duplicate' | 'skill' | 'path' | 'dump' | 'secret' | 'contradiction'
  note: Phrase
}

export interface RoomProposal {
  pendingId: string
  freed: number
  /** How many held facts it also adds. */
  placed: number
}

/** Where a text stands besides its own entry and the history. */
export interface Contradictions {
  hints: Hint[]
  /** A large library does not fit one request, so the result says how much of it was read. */
  skillsRead: number
  skillsTotal: number
}
