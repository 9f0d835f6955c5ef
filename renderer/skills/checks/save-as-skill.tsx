export function SaveAsSkillButton(_props: { profile: string; sessionId: string }) {
  return null
}
