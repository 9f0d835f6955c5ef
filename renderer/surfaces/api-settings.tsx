export function ApiSettings(_props: { profile: string }) {
  return null
}
