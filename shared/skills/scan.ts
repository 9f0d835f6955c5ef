import { compareText } from '#shared/lib'
import type { Phrase } from '#shared/problems'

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

const SEVERITIES = ['critical', 'high', 'medium']

export function gravestFirst(findings: readonly SkillFinding[]): SkillFinding[] {
  return findings.toSorted(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      compareText(a.file, b.file) ||
      a.line - b.line,
  )
}

/** "scripts/run.sh:12". A finding about a whole file has line 0, and one about the whole skill no file. */
export function placeOf({ file, line }: SkillFinding): string {
  return line > 0 ? `${file}:${line}` : file
}

/** A context file or a repository's skill that the scan keeps from the agent, for the user to judge. */
export interface Flagged {
  /** Of the context file, or of the skill's SKILL.md. */
  path: string
  name: string
  findings: SkillFinding[]
  /** The flagged files, whole. */
  texts: { file: string; text: string }[]
  digest: string
}

/** What the user types on the command line to name the text that they have read. */
export const overruleCode = (digest: string) => digest.slice(0, 12)
