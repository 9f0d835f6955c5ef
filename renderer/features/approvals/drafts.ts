import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { call, firstFrame } from '#renderer/lib'
import { largeStorage, report } from '#renderer/ui'
import { pendingKey, type FileDiff, type Preview } from '#shared/changes'
import { parseEntries, serializeEntries } from '#shared/memory'

export interface Draft {
  /** The preview from when the edit began, so that a change on disk cannot discard the draft. */
  preview: Preview
  /** What was typed, by `editKey`. */
  edits: Record<string, string>
}

export interface Declined {
  /** Names the diff that the hunks were chosen from. */
  shape: string
  /** The numbers of the unticked hunks, for each file of the preview. */
  hunks: number[][]
}

interface ApprovalDrafts {
  drafts: Record<string, Draft>
  declined: Record<string, Declined>
}

/** Names a proposed text by its file's place in the preview: a path would change with the profile's name. */
export const editKey = (file: number, proposed: string) => `${file}\n${proposed}`

/** Edits under way and unticked hunks, by item. They outlive the pane and the window. */
export const useApprovalDrafts = create<ApprovalDrafts>()(
  persist((): ApprovalDrafts => ({ drafts: {}, declined: {} }), {
    name: 'approval-drafts',
    storage: largeStorage(),
    onRehydrateStorage: () => (stored) =>
      report(dropDecided(Object.keys({ ...stored?.drafts, ...stored?.declined }))),
  }),
)

export function keepDraft(key: string, draft: Draft | undefined): void {
  useApprovalDrafts.setState(({ drafts: { [key]: _, ...others } }) => ({
    drafts: draft ? { ...others, [key]: draft } : others,
  }))
}

export function keepDeclined(key: string, choice: Declined | undefined): void {
  useApprovalDrafts.setState(({ declined: { [key]: _, ...others } }) => ({
    declined: choice?.hunks.some((own) => own.length > 0) ? { ...others, [key]: choice } : others,
  }))
}

/** Drops drafts of writes that are no longer pending. It runs only at startup, because a rejection can be undone. */
async function dropDecided(keys: string[]): Promise<void> {
  if (keys.length === 0) return
  await firstFrame
  const { items, problems } = await call('inbox.list', {})
  // An unreadable queue may still hold these writes.
  if (problems.length > 0) return
  const waiting = new Set(items.map(pendingKey))
  for (const key of keys.filter((stored) => !waiting.has(stored))) {
    keepDraft(key, undefined)
    keepDeclined(key, undefined)
  }
}

/** Removes erased text from stored previews, and drops any draft that proposes that text. */
export function eraseFromApprovalDrafts(profile: string, text: string): void {
  const entriesIn = (file: string | null) => parseEntries(file ?? '')
  const without = (file: string | null) =>
    file && serializeEntries(entriesIn(file).filter((entry) => entry !== text))
  const proposes = ({ before, after }: FileDiff) =>
    entriesIn(after).includes(text) && !entriesIn(before).includes(text)
  const erased = (file: FileDiff) =>
    file.kind === 'memory' ? { ...file, before: without(file.before), after: without(file.after) } : file

  for (const [key, { preview, edits }] of Object.entries(useApprovalDrafts.getState().drafts)) {
    if (!key.startsWith(`${profile}/`)) continue
    const kept = { edits, preview: { ...preview, files: preview.files.map(erased) } }
    keepDraft(key, preview.files.some(proposes) ? undefined : kept)
  }
}
