import type { Phrase, Problem } from '#shared/problems'

export const RULES_FILE = 'assets/rules.yaml'

/** The keys that make each kind of rule. */
export const RULE_KINDS = {
  require: ['before', 'require'],
  never_run: ['never_run'],
  never_write: ['never_write'],
  answer_never: ['answer_never'],
  answer_must: ['answer_must'],
  file_must: ['files', 'file_must'],
  file_never: ['files', 'file_never'],
} as const
export type RuleKind = keyof typeof RULE_KINDS
export type RuleKey = (typeof RULE_KINDS)[RuleKind][number]

/** As it is written in the file. */
export type WrittenRule = { name: string } & Partial<Record<RuleKey, string>>

/** `pattern` is the value of the kind's own key, and `scope` that of `before` or `files`. `at` is its entry in the file. */
export interface Rule {
  name: string
  kind: RuleKind
  pattern: string
  scope: string
  at: number
}

/** A skill's rules as they were when its text was read. The sound ones hold even if the file has a `problem`. */
export interface SkillRules {
  skill: string
  skillId: string
  rules: Rule[]
  problem?: Problem
}

export type RuleInForce = Rule & Pick<SkillRules, 'skill' | 'skillId'>

/** From best to worst. `enforced`: the model went against it, and was stopped or corrected. `waived`: the user let a call through. */
export const RULE_STATUSES = ['kept', 'enforced', 'waived', 'broken'] as const
export type RuleStatus = (typeof RULE_STATUSES)[number]

export interface RuleResult extends Pick<RuleInForce, 'name' | 'skill' | 'skillId'> {
  status: RuleStatus
  evidence: Phrase[]
  /** The command or file that it held back, and that has not gone through since. */
  heldBack?: string
  /** The files that were left breaking it. */
  files?: string[]
}

/** `turn` is the id of one of the turn's replies. */
export interface RuleReceipt {
  turn: number
  results: RuleResult[]
}

export type RuleTally = { model: string } & Record<RuleStatus, number>

export const isRulesFile = (path: string) => /(^|\/)assets\/rules\.yaml$/i.test(path)

export function writtenRule({ name, kind, pattern, scope }: Omit<Rule, 'at'>): WrittenRule {
  return { name, ...Object.fromEntries(RULE_KINDS[kind].map((key) => [key, key === kind ? pattern : scope])) }
}

export const isRuleKind = (key: string): key is RuleKind => Object.hasOwn(RULE_KINDS, key)
