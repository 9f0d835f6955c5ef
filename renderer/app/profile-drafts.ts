import { useApprovalDrafts } from '../approvals/drafts.ts'
import { useOutbox } from '../chat/outbox.ts'
import { useChatPreferences } from '../chat/store.ts'
import { byName } from '../lib/by-name.ts'
import { useMemory } from '../memory/store.ts'
import { useSoulDrafts } from '../settings/soul-store.ts'
import { useSkillDrafts } from '../skills/editor/store.ts'
import { useApp } from './store.ts'

/** What the window keeps under a profile's name follows a rename. */
export function followRename(from: string, to: string): void {
  const moved = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(record).map(([key, value]) => [
        key.split('/')[0] === from ? to + key.slice(from.length) : key,
        value,
      ]),
    )
  useChatPreferences.setState(({ drafts }) => ({ drafts: moved(drafts) }))
  useOutbox.setState(({ files, queued }) => ({ files: moved(files), queued: moved(queued) }))
  useMemory.setState(({ drafts }) => ({ drafts: moved(drafts) }))
  useApprovalDrafts.setState(({ drafts }) => ({ drafts: moved(drafts) }))
  useSoulDrafts.setState(({ drafts }) => ({ drafts: moved(drafts) }))
  useSkillDrafts.setState(({ drafts, open }) => ({ drafts: moved(drafts), open: moved(open) }))
  useApp.setState(({ sessions }) => ({ profile: to, sessions: byName(moved(sessions)) }))
}
