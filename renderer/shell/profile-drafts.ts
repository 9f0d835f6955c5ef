// Moves or drops the window's per-profile state when a profile is renamed or deleted.
import { useApprovalDrafts } from '#renderer/features/approvals'
import { useMemory } from '#renderer/features/memory'
import { useChatPreferences, useOutbox } from '#renderer/features/sessions'
import { useSoulDrafts } from '#renderer/features/settings'
import { moveDeclined, moveDismissed, useSkillDrafts } from '#renderer/features/skills'
import { byName, switchProfile, useApp } from '#renderer/lib'

/** Drops the state when `to` is undefined. */
function move(from: string, to?: string): void {
  const moved = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(record).flatMap(([key, value]) => {
        if (key.split('/')[0] !== from) return [[key, value]]
        return to ? [[to + key.slice(from.length), value]] : []
      }),
    )
  useChatPreferences.setState(({ drafts }) => ({ drafts: moved(drafts) }))
  useOutbox.setState(({ files, queued }) => ({ files: moved(files), queued: moved(queued) }))
  useMemory.setState(({ drafts }) => ({ drafts: moved(drafts) }))
  useApprovalDrafts.setState(({ drafts, declined }) => ({ drafts: moved(drafts), declined: moved(declined) }))
  useSoulDrafts.setState(({ drafts }) => ({ drafts: moved(drafts) }))
  useSkillDrafts.setState(({ drafts, open }) => ({ drafts: moved(drafts), open: moved(open) }))
  moveDeclined(from, to)
  moveDismissed(from, to)
  useApp.setState(({ sessions }) => ({ sessions: byName(moved(sessions)) }))
}

export const forgetProfile = (profile: string) => move(profile)

/** An earlier profile of that name may have been deleted from the command line, and left its drafts. */
export function enterNewProfile(profile: string): void {
  forgetProfile(profile)
  switchProfile(profile)
}

export function followRename(from: string, to: string): void {
  // Another spelling of the name may give the same id.
  if (to === from) return
  enterNewProfile(to)
  move(from, to)
}
