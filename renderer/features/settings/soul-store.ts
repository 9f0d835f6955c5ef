import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { Soul } from '#shared/profiles'

/** By profile: the unsaved text, with the version of the file that it began from. */
export const useSoulDrafts = create<{ drafts: Record<string, Soul | undefined> }>()(
  persist(() => ({ drafts: {} }), { name: 'soul' }),
)

/** The suffix keeps a profile named "constructor" from matching an Object.prototype key. */
export const soulKey = (profile: string) => `${profile}/SOUL.md`

export function setSoulDraft(profile: string, draft: Soul | undefined): void {
  useSoulDrafts.setState(({ drafts }) => ({ drafts: { ...drafts, [soulKey(profile)]: draft } }))
}
