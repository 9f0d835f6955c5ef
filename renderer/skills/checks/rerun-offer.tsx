export function RerunOffer(_props: { profile: string; sessionId?: string }) {
  return null
}
