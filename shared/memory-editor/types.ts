import type { Actor, Finding } from '#shared/changes'
import type { EntryTarget, MemoryTarget, NoteText } from '#shared/memory'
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
  target: EntryTarget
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

export interface ListedNote extends NoteText {
  id: string
  entry: string
  recalled?: { at: number; sessionId?: string }
  /** Why the scan keeps it from the model. */
  findings?: Finding[]
}

export interface NoteList {
  /** Newest first. */
  notes: ListedNote[]
  problems: Problem[]
  enabled: boolean
}

export interface ImportedFact {
  text: string
  /** Why it is left out unless the user says otherwise. */
  doubt?: Phrase | Problem
  /** It cannot be saved at all. */
  isRefused?: boolean
}

/** How a skill fares against a sample request. */
export interface SkillTrial {
  isRecalled: boolean
  /** From one. Absent if it shares no word, or is not in the index. */
  rank?: number
  isIndexed: boolean
  words: string[]
  /** The first few that rank above it. */
  above: { name: string; words: string[] }[]
}
