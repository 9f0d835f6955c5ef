import type { SessionSummary } from '#shared/chat'
import type { Phrase } from '#shared/problems'

/** A place that holds a text. */
export interface Holder {
  what: Phrase
  /** A file, or a folder of files. */
  path: string
  /** The entries, writes or facts there that hold it, where each is lost or changed as a whole. */
  texts?: string[]
}

export interface EraseReport {
  /** Where an erase takes the text out. */
  erasable: Holder[]
  /** Where an erase leaves it. */
  remaining: Holder[]
  sessions: Pick<SessionSummary, 'id' | 'title' | 'updatedAt'>[]
  /** Longer words that the text is a part of, which an erase cuts too. */
  longerWords: string[]
}
