export function KeySettings(_: { profile: string }) {
  return null
}
