import type { Phrase } from './problem.ts'

export interface SkillFinding {
  severity: 'critical' | 'high' | 'medium'
  /** The path inside the skill. */
  file: string
  line: number
  /** The text that matched. */
  excerpt: string
  reason: Phrase
}

export type Verdict = 'safe' | 'caution' | 'dangerous'

export function verdictOf(findings: readonly SkillFinding[]): Verdict {
  if (findings.some(({ severity }) => severity === 'critical')) return 'dangerous'
  return findings.some(({ severity }) => severity === 'high') ? 'caution' : 'safe'
}
