export function QuestionCard(_: { profile: string; sessionId: string }) {
  return null
}
