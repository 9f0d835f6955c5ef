import type { CheckMark } from '#shared/changes'
import { totalUsage, type ModelChoice, type TokenUsage } from '#shared/models'
import type { Protection } from '#shared/permissions'
import { phrase, type Phrase, type Problem } from '#shared/problems'
import type { RuleResult } from '#shared/rules'

export const CHECKS_FILE = 'assets/checks.yaml'

export interface SkillCheck {
  name: string
  prompt: string
  /** By its place in the working folder: a text, or a file of the skill. */
  files: Record<string, string | { from: string }>
  /** The answer must hold one text of each list. */
  expect: string[][]
  forbid: string[]
  unchanged: string[]
  /** In seconds. */
  timeout: number
}

export interface CheckResult {
  name: string
  /** Each criterion that was not met. It passed if there is none. */
  failures: Phrase[]
  /** The skill's rules that applied. A result from before there were rules has none. */
  rules?: RuleResult[]
  answer: string
  usage: TokenUsage
  durationMs: number
}

/** All the checks of one skill, with one model. */
export interface CheckRun extends ModelChoice {
  skill: string
  at: number
  /** A hash of the skill's files at the time of the run. */
  hash: string
  protection: Protection
  passed: boolean
  checks: CheckResult[]
  /** Of a draft's run: the waiting change. Once that is approved, the run is the skill's. */
  pendingId?: string
}

export interface KeptRun extends CheckRun {
  /** The skill has changed since. */
  outdated: boolean
}

export interface CheckProgress {
  name: string
  position: number
  total: number
}

/** Work that the window has started, and that goes on when its view is left. */
export interface CheckJob {
  /** The key of the skill that is being tested, or the id of the session that is being drafted from. */
  subject: string
  progress?: CheckProgress
}

export interface ChecksOverview {
  checks: SkillCheck[]
  /** Why the checks cannot be run. */
  problem?: Problem
  runs: KeptRun[]
}

/** Skills that have check results, but none for their current files with this model. */
export interface Untested extends ModelChoice {
  skills: { key: string; name: string }[]
}

export interface SkillDraft {
  name: string
  pendingId: string
  /** It edits a skill that exists. */
  isEdit: boolean
  check: CheckMark
  /** Absent if no check was run. */
  run?: CheckRun
  /** For the draft and its checks together. */
  usage: TokenUsage
}

type Spending = readonly { usage: TokenUsage }[]

export function tokensIn(spent: Spending): number {
  const { input, output } = totalUsage(spent)
  return input + output
}

export const describeProtection = (protection: Protection): Phrase =>
  protection === 'watched' ? phrase('checksWatched') : phrase('checksFenced', { tool: protection })
