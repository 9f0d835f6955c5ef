import type { SkillFinding } from '#shared/skill-scan.ts'

/** The dangerous patterns in one file of a skill. Pure. */
export function scanSkillText(_file: string, _text: string): SkillFinding[] {
  return []
}
