export function RecallSettings(_props: { profile: string }) {
  return null
}
