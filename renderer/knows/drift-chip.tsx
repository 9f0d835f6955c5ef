export function DriftChip(_: { profile: string; sessionId: string }) {
  return null
}
