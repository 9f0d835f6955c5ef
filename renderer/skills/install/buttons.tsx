import type { SkillSummary } from '#shared/skills.ts'

export function InstallButton(_props: { profile: string }) {
  return null
}

export function UpdateButton(_props: { profile: string; skill: SkillSummary }) {
  return null
}
