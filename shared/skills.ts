import type { Phrase, Problem } from './problem.ts'

export type SkillSource = 'profile' | 'created' | 'external'

export interface SkillSummary {
  /** Identifies it even where no name does, as when it is shadowed. */
  key: string
  /** The canonical name: the front matter's, else the folder's. */
  name: string
  /** The shortest name that resolves to this skill alone. */
  ref: string
  description: string
  category: string
  path: string
  source: SkillSource
  pinned: boolean
  enabled: boolean
  /** Why a session cannot use it. Absent when it loads. */
  blocked?: Phrase
  warnings: Problem[]
  tokens: number
}

/** A name in `skills.auto_load` that finds no single skill. */
export interface BrokenPin {
  name: string
  problem: Problem
}

export interface SkillList {
  skills: SkillSummary[]
  brokenPins: BrokenPin[]
  /** Files and folders that could not be read as skills. */
  problems: Problem[]
}

export interface SkillText {
  body: string
  files: string[]
}
