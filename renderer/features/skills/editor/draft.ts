// A draft is what differs from a skill's folder. Everything here is pure.
import { compareText, mergeParts } from '#shared/lib'
import { MAIN_FILE, type FileChange, type FolderFile } from '#shared/skills'

export interface DraftFile extends FileChange {
  /** As it was on disk when the draft last agreed with the disk. */
  origin?: FolderFile
  /** What another program did to it since it was first edited. */
  outside?: 'merged' | 'collides' | 'deleted' | 'changed'
}

/** A file as the editor lists it: from the disk, with the draft laid over it. */
export interface ShownFile extends DraftFile {
  isChanged: boolean
}

export const textOf = ({ text, origin }: DraftFile) => text ?? origin?.text

const isChange = ({ path, origin, text, removed }: DraftFile) =>
  removed === true || path !== origin?.path || (text !== undefined && text !== origin.text)

const isClaimed = (drafts: DraftFile[], path: string) =>
  drafts.some((draft) => draft.origin?.path === path || draft.path === path)

/** SKILL.md, then the files beside it, then those in folders. */
export function shownFiles(drafts: DraftFile[], disk: FolderFile[]): ShownFile[] {
  const rank = ({ path }: DraftFile) => (path === MAIN_FILE ? 0 : path.includes('/') ? 2 : 1)
  const untouched = disk
    .filter(({ path }) => !isClaimed(drafts, path))
    .map((origin) => ({ path: origin.path, origin }))
  return [...untouched, ...drafts]
    .map((file) => ({ ...file, isChanged: isChange(file) }))
    .toSorted((a, b) => rank(a) - rank(b) || compareText(a.path, b.path))
}

/** The drafts with one file changed. A file that is back as it was on disk is no longer a draft. */
export function withChange(drafts: DraftFile[], file: DraftFile, change: Partial<DraftFile>): DraftFile[] {
  const { path, origin } = file
  const next = { ...(drafts.find((draft) => draft.path === path) ?? { path, origin }), ...change }
  const others = drafts.filter((draft) => draft.path !== path)
  if (next.removed && !next.origin) return others
  return isChange(next) ? [...others, next] : others
}

/** Carries the drafts over to the disk as it is now. No text of the user's is ever dropped. */
export function reconcile(drafts: DraftFile[], disk: FolderFile[]): DraftFile[] {
  const onDisk = (path: string) => disk.find((file) => file.path === path)
  return drafts.flatMap((draft): DraftFile[] => {
    const { path, origin } = draft
    if (origin) return follow(draft, origin, onDisk(origin.path))
    const rival = drafts.some((other) => other.origin?.path === path) ? undefined : onDisk(path)
    if (rival?.text === undefined) return [draft]
    return follow(draft, { path, version: '', bytes: 0, text: '' }, rival)
  })
}

function follow(draft: DraftFile, origin: FolderFile, now: FolderFile | undefined): DraftFile[] {
  const { path, removed, outside } = draft
  const kept = (file: DraftFile) => (isChange(file) ? [file] : [])
  if (now?.version === origin.version)
    return outside === 'collides' ? [{ ...draft, outside: undefined }] : [draft]

  const isEdited = draft.text !== undefined && draft.text !== origin.text
  if (!isEdited)
    return now ? kept({ path, removed, origin: now, outside: removed ? 'changed' : undefined }) : []
  if (now?.text === undefined) return removed ? [] : [{ path, text: draft.text, outside: 'deleted' }]
  if (now.text === origin.text) return [{ ...draft, origin: now, outside: undefined }]

  const parts = mergeParts(origin.text ?? '', draft.text ?? '', now.text)
  const settled = parts.filter((part) => typeof part === 'string')
  if (settled.length < parts.length) return [{ ...draft, origin, outside: 'collides' }]
  return kept({ path, removed, origin: now, text: settled.join(''), outside: 'merged' })
}

/** What is left once `sent` is saved: whatever was typed meanwhile, to be reconciled with the new disk. */
export function afterSaving(drafts: DraftFile[], sent: DraftFile[]): DraftFile[] {
  return drafts.flatMap((draft) => {
    const { path, text, removed } = draft
    const saved = sent.find((file) => file.path === path)
    if (!saved) return [draft]
    if (removed || textOf(saved) === textOf(draft)) return []
    return [{ path, text, origin: { path, version: '', bytes: 0, text: textOf(saved) } }]
  })
}

/** The files that have a text, as those of a skill that does not exist yet. */
export function asNewFiles(files: DraftFile[]): DraftFile[] {
  return files
    .filter((file) => !file.removed && textOf(file) !== undefined)
    .map((file) => ({ path: file.path, text: textOf(file) }))
}

export function changeOf({ path, origin, text, removed }: DraftFile): FileChange {
  return { path, text, removed, origin: origin && { path: origin.path, version: origin.version } }
}
