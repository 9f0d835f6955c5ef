export function SearchView(_: { profile: string }) {
  return null
}
