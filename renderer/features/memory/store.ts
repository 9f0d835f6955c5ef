import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { cleanEntry, MEMORY_TARGETS, parseEntries, serializeEntries, type MemoryTarget } from '#shared/memory'
import type { HeldFact } from '#shared/memory-editor'

/** One memory file of one profile. A draft belongs to the profile that it was begun in. */
export interface FileRef {
  profile: string
  target: MemoryTarget
}

export interface EntryDraft {
  /** Keeps the editor, and so the caret, when a save changes `entry`. A stored draft may have none. */
  id?: string
  /** The entry as it was when the edit began. */
  entry: string
  text: string
  /** The file's entries when the edit began, to detect what another program has added since. */
  seen: string[]
}

export interface Drafts {
  adding: string
  edits: EntryDraft[]
  raw?: { base: string[]; text: string }
}

type MemoryDialog =
  | { kind: 'remember'; profile: string; text: string; target?: MemoryTarget; held?: HeldFact }
  /** `entry` is the note to edit. */
  | { kind: 'note'; profile: string; entry?: string }
  | { kind: 'import'; profile: string }
  | { kind: 'doctor'; profile: string; sessionId?: string }
  | ({ kind: 'convert' | 'configure' } & FileRef)
  | ({ kind: 'split'; entries: string[]; entry: string } & FileRef)

export const TABS = ['entries', 'notes', 'history', 'removed'] as const

interface MemoryStore {
  tab: (typeof TABS)[number]
  drafts: Record<string, Drafts | undefined>
  dialog?: MemoryDialog
}

const NO_DRAFTS: Drafts = { adding: '', edits: [] }
const keyOf = ({ profile, target }: FileRef) => `${profile}/${target}`

export const useMemory = create<MemoryStore>()(
  persist((): MemoryStore => ({ tab: 'entries', drafts: {} }), {
    name: 'memory',
    partialize: ({ drafts }) => ({ drafts }),
  }),
)

export const useDrafts = (file: FileRef) => useMemory(({ drafts }) => drafts[keyOf(file)] ?? NO_DRAFTS)

export function changeDrafts(file: FileRef, change: (drafts: Drafts) => Partial<Drafts>): void {
  useMemory.setState(({ drafts }) => {
    const own = drafts[keyOf(file)] ?? NO_DRAFTS
    return { drafts: { ...drafts, [keyOf(file)]: { ...own, ...change(own) } } }
  })
}

/** Sets the draft of one entry, or without one drops it. */
export function setEntryDraft(file: FileRef, entry: string, draft?: EntryDraft): void {
  changeDrafts(file, ({ edits }) => ({
    edits: [...edits.filter((other) => other.entry !== entry), ...(draft ? [draft] : [])],
  }))
}

/** After a save, drops the draft, or rebases it on the saved text if the user kept typing. */
export function settleEntryDraft(file: FileRef, sent: EntryDraft): void {
  const saved = cleanEntry(sent.text)
  changeDrafts(file, ({ edits }) => ({
    edits: edits.flatMap((draft) => {
      if (draft.entry !== sent.entry) return draft
      if (draft.text === sent.text) return []
      const hasOwnDraft = edits.some(({ entry }) => entry === saved)
      const seen = draft.seen.map((entry) => (entry === sent.entry ? saved : entry))
      return hasOwnDraft ? draft : { ...draft, entry: saved, seen }
    }),
  }))
}

/** Like `settleEntryDraft`, for the raw text of a whole file. */
export function settleRawDraft(file: FileRef, sent: string): void {
  changeDrafts(file, ({ raw }) => ({
    raw: raw && raw.text !== sent ? { base: parseEntries(sent), text: raw.text } : undefined,
  }))
}

/** Drafts are stored with copies of the file's entries, which must not outlive an erasure. */
export function eraseFromMemoryDrafts(profile: string, text: string): void {
  const without = (entries: string[]) => entries.filter((entry) => entry !== text)
  for (const target of MEMORY_TARGETS) {
    changeDrafts({ profile, target }, ({ edits, raw }) => ({
      edits: edits
        .filter(({ entry }) => entry !== text)
        .map((draft) => ({ ...draft, seen: without(draft.seen) })),
      raw: raw?.base.includes(text)
        ? { base: without(raw.base), text: serializeEntries(without(parseEntries(raw.text))) }
        : raw,
    }))
  }
}

/** The entries as they would be with every draft saved. */
export function withDrafts(entries: string[], { adding, edits, raw }: Drafts): string[] {
  if (raw) return parseEntries(raw.text)
  const edited = entries.map((entry) => edits.find((draft) => draft.entry === entry)?.text ?? entry)
  return [...new Set([...edited, adding].map(cleanEntry))].filter(Boolean)
}

export function openDialog(dialog: MemoryDialog): void {
  useMemory.setState({ dialog })
}

export function closeDialog(): void {
  useMemory.setState({ dialog: undefined })
}
