import { phrase, type Phrase } from '#shared/problems'
import type { Rule, RuleResult } from './types.ts'

const SAYINGS = {
  require: 'ruleRequire',
  never_run: 'ruleNeverRun',
  never_write: 'ruleNeverWrite',
  answer_never: 'ruleAnswerNever',
  answer_must: 'ruleAnswerMust',
  file_must: 'ruleFileMust',
  file_never: 'ruleFileNever',
} as const

export const describeRule = ({ kind, pattern, scope }: Omit<Rule, 'at'>): Phrase =>
  phrase(SAYINGS[kind], { pattern, scope })

/** For the terminal. */
export const ruleLine = ({ status, name, skill, evidence }: RuleResult) =>
  `rule ${status}: ${name} (${skill}). ${evidence.map(({ message }) => message).join(' ')}`

/** For programs. */
export const ruleJson = ({ name, skill, status, evidence }: RuleResult) => ({
  name,
  skill,
  kept: status === 'kept' || status === 'enforced',
  status,
  evidence: evidence.map(({ message }) => message),
})
