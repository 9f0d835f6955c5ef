export function CommandSettings(_: { profile: string }) {
  return null
}
