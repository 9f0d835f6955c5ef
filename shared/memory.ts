import type { Actor } from './changes.ts'
import type { MemoryTarget } from './memory-text.ts'
import type { Problem } from './problem.ts'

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
}

export interface RemovedEntry {
  text: string
  target: MemoryTarget
  at: number
  actor: Actor
  changeId: number
}
