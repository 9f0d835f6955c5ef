import type { Phrase, Problem } from '#shared/problems'

export type SkillState = 'active' | 'stale' | 'archived'

export interface CuratorRules {
  /** `curator.enabled`, which Hermes reads too. */
  enabled: boolean
  /** `talaria.curator.enabled`: the user has confirmed a dry run, so Talaria runs it when idle. */
  automatic: boolean
  intervalHours: number
  idleHours: number
  staleDays: number
  archiveDays: number
  pruneBundled: boolean
}

/** A skill that the curator may touch. */
export interface Ageing {
  name: string
  ref: string
  state: SkillState
  /** What a run would make it now. */
  due: SkillState
  lastActiveAt: number
  staleAt: number
  archiveAt: number
}

/** A pinned skill that was sent with every request but never used. */
export interface IdlePin {
  name: string
  ref: string
  idleSince: number
  sessions: number
  tokens: number
}

export interface CuratorStatus {
  rules: CuratorRules
  paused: boolean
  lastRunAt?: number
  lastSummary?: string
  runs: number
  /** The earliest time of the next automatic run. */
  nextRunAt?: number
  /** The soonest to be archived first. */
  ageing: Ageing[]
  idlePins: IdlePin[]
  /** The skills that it never touches, and why. */
  exempt: { name: string; reason: Phrase }[]
  problems: Problem[]
}

export interface CuratorAction {
  name: string
  to: SkillState
  outcome: 'planned' | 'done' | 'waiting' | 'failed'
  pendingId?: string
  problem?: Problem
}

export interface CuratorReport {
  dryRun: boolean
  checked: number
  actions: CuratorAction[]
  idlePins: IdlePin[]
}
