// The window's own stores, which the core cannot reach.
import { eraseFromApprovalDrafts, useApprovalDrafts } from '#renderer/features/approvals'
import { eraseFromMemoryDrafts, useMemory } from '#renderer/features/memory'
import { useChatPreferences, useOutbox } from '#renderer/features/sessions'
import { useSoulDrafts } from '#renderer/features/settings'
import { useSkillDrafts } from '#renderer/features/skills'
import { call } from '#renderer/lib'
import { rewriteStorage } from '#renderer/ui'
import { Needle, redactValue } from '#shared/erase'

type Drafts = Record<string, unknown>

const profileOf = (key: string) => key.replace(/\/.*/s, '')

/** Maps each record of drafts, whose keys all begin with a profile. */
function mapDrafts(map: <Kept extends Drafts>(drafts: Kept) => Kept): void {
  useChatPreferences.setState(({ drafts }) => ({ drafts: map(drafts) }))
  useOutbox.setState(({ files, queued }) => ({ files: map(files), queued: map(queued) }))
  useMemory.setState(({ drafts }) => ({ drafts: map(drafts) }))
  useApprovalDrafts.setState(({ drafts }) => ({ drafts: map(drafts) }))
  useSoulDrafts.setState(({ drafts }) => ({ drafts: map(drafts) }))
  useSkillDrafts.setState(({ drafts }) => ({ drafts: map(drafts) }))
}

export function profilesWithDraftsOf(text: string): string[] {
  const needle = new Needle(text)
  const profiles = new Set<string>()
  mapDrafts((drafts) => {
    for (const [key, draft] of Object.entries(drafts))
      if (redactValue(draft, needle) !== draft) profiles.add(profileOf(key))
    return drafts
  })
  return [...profiles]
}

export async function eraseFromDrafts(profile: string, text: string): Promise<void> {
  const needle = new Needle(text)
  eraseFromMemoryDrafts(profile, text)
  eraseFromApprovalDrafts(profile, text)
  mapDrafts((drafts) => {
    const own = Object.entries(drafts).filter(([key]) => profileOf(key) === profile)
    return { ...drafts, ...Object.fromEntries(own.map(([key, draft]) => [key, redactValue(draft, needle)])) }
  })
  // Always, since a draft that was sent or deleted long ago may still be in the files, compressed.
  await rewriteStorage(() => call('memory.clearWindowStorage', {}))
}
