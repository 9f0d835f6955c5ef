import type { SkillSummary } from '#shared/skills.ts'

export function NewSkillButton(_props: { profile: string }) {
  return null
}

export function EditButton(_props: { profile: string; skill: SkillSummary }) {
  return null
}
