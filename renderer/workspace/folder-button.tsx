export function FolderButton(_: { profile: string; sessionId?: string }) {
  return null
}
