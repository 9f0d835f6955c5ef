import type { IdlePin, SkillState } from '#shared/curator'
import type { Phrase, Problem } from '#shared/problems'
import type { SkillRules } from '#shared/rules'
import type { SkillFinding } from './scan.ts'

export type SkillSource = 'project' | 'profile' | 'created' | 'external'

/** How a new session gets the skill. A `byName` skill is not in the index. */
export type SkillRoute = 'pinned' | 'index' | 'byName' | 'never'

/** More pins than this earn a warning: each goes out with every request, and they compete for attention. */
export const ADVISED_PINS = 3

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
  route: SkillRoute
  pinned: boolean
  enabled: boolean
  /** Hermes's `pinned` flag: it never ages, and cannot be deleted. */
  protected: boolean
  /** The agent's changes to it always queue. */
  locked: boolean
  /** It has been handed to the curator. */
  managed: boolean
  state: SkillState
  /** Why a session cannot use it. Absent when it loads. */
  blocked?: Phrase
  /** The SKILL.md that shadows this skill. */
  shadowedBy?: string
  /** False when its name resolves to another skill, so that pins, switches and usage counts belong to that one. */
  ownsName: boolean
  warnings: Problem[]
  tokens: number
  uses: number
  lastUsedAt?: number
  /** The environment variables that it asks for. */
  variables: { name: string; isSet: boolean; agreed: boolean }[]
}

export type SkillFix =
  | { action: 'repin'; name: string; to: string }
  | { action: 'unpin'; name: string }
  | { action: 'pin' | 'enable' | 'edit'; key: string; ref: string }
  | { action: 'restore'; folder: string }
  | { action: 'ask'; ref: string }
  | { action: 'trust'; path: string }
  | { action: 'newSession' }

/** One entry of `skills.auto_load`. */
export interface Pin {
  /** As it is written there. */
  name: string
  key?: string
  /** Of its block in the prefix. Zero if it does not load, or repeats an earlier pin. */
  tokens: number
  /** Why sessions skip it. */
  problem?: Problem
  fix?: SkillFix
  idle?: IdlePin
}

export interface ArchivedSkill {
  /** Its folder in the archive, which names it there. */
  folder: string
  name: string
  description: string
  archivedAt?: number
}

export interface SkillList {
  skills: SkillSummary[]
  pins: Pin[]
  archived: ArchivedSkill[]
  /** Files and folders that could not be read as skills. */
  problems: Problem[]
}

export interface SkillText {
  /** The whole SKILL.md. */
  source: string
  body: string
  files: string[]
  rules?: SkillRules
}

/** What a repository's skills would do if it were trusted. */
export interface ProjectSkills {
  path: string
  trusted: boolean
  skills: {
    key: string
    name: string
    description: string
    tokens: number
    /** Why it would not load even then. */
    blocked?: Phrase
    /** The user's own SKILL.md that it would hide. */
    shadows?: string
    /** Its name is pinned, so it would go in full into every session here. */
    pinned: boolean
    findings: SkillFinding[]
  }[]
}

/** In the order in which they are asked. */
type SkillCheckId =
  | 'name'
  | 'trust'
  | 'scan'
  | 'enabled'
  | 'platform'
  | 'tools'
  | 'shadow'
  | 'index'
  | 'description'
  | 'rules'
  | 'session'

export interface SkillCheck {
  id: SkillCheckId
  /** False where this is a reason that the skill did not load. */
  ok: boolean
  finding: Phrase
  fix?: SkillFix
}

/** The skills that come with the app. */
export const EXAMPLE_NAMES = ['release-notes', 'orders-csv-check'] as const
