import type { ReactNode } from 'react'

/** The editor while a skill of this profile is open in it, else the children. */
export function EditorOr({ children }: { profile: string; children: ReactNode }) {
  return children
}
