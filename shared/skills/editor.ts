import type { Problem } from '#shared/problems'

export const MAIN_FILE = 'SKILL.md'

/** One file of a skill as it is on disk. */
export interface FolderFile {
  /** Inside the skill, with forward slashes. */
  path: string
  /** Differs whenever the file does. */
  version: string
  bytes: number
  /** With LF line ends and no BOM. Absent for a link, a binary file, or one that has a problem. */
  text?: string
  /** Where it leads, if it is a link. */
  target?: string
  problem?: Problem
}

export interface SkillFolder {
  name: string
  path: string
  pinned: boolean
  /** Why it cannot be saved, if it is a project's skill that is untrusted or dangerous. */
  withheld?: Problem
  files: FolderFile[]
  /** The folder holds more files than are listed. */
  partial: boolean
}

/** What is to become of one file. */
export interface FileChange {
  path: string
  /** The file on disk that the edit started from. Absent for a new file. */
  origin?: { path: string; version: string }
  /** Absent if the content stays. */
  text?: string
  removed?: boolean
}

export interface Remark {
  /** An error keeps the file from being saved. */
  severity: 'error' | 'warning'
  line: number
  problem: Problem
}

/** A skill's line in the index: `shown` is what the model sees of the description, `lost` the rest. */
export interface IndexLine {
  name: string
  shown: string
  lost: string
  chars: number
  limit: number
}

export interface TextCheck {
  remarks: Remark[]
  tokens: number
  /** For SKILL.md. */
  index?: IndexLine
}
