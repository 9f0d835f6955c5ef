import type { SkillSummary } from '#shared/skills.ts'

export function SkillChecks(_props: { profile: string; skill: SkillSummary }) {
  return null
}
