import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { largeStorage } from '#renderer/ui'
import { MAIN_FILE, type FolderFile, type SkillSummary } from '#shared/skills'
import type { DraftFile } from './draft.ts'

/** A draft belongs to the profile that it was begun in. */
export interface DraftRef {
  profile: string
  id: string
}

export interface SkillDraft {
  id: string
  name: string
  /** Absent until the skill is created. */
  key?: string
  /** Where it is to be created. */
  category: string
  /** The path of the file on show. */
  current: string
  files: DraftFile[]
  /** SKILL.md as last seen, from which a skill that has gone can be made again. */
  main?: FolderFile
}

interface EditorStore {
  drafts: Record<string, SkillDraft | undefined>
  /** By profile, the id of the draft in the editor. */
  open: Record<string, string | undefined>
}

export const useSkillDrafts = create<EditorStore>()(
  persist((): EditorStore => ({ drafts: {}, open: {} }), { name: 'skill-drafts', storage: largeStorage() }),
)

export const keyOf = ({ profile, id }: DraftRef) => `${profile}/${id}`
export const draftAt = (ref: DraftRef) => useSkillDrafts.getState().drafts[keyOf(ref)]

export function draftsOf({ drafts }: EditorStore, profile: string): SkillDraft[] {
  return Object.entries(drafts).flatMap(([key, draft]) =>
    draft && key.startsWith(`${profile}/`) ? draft : [],
  )
}

export function changeDraft(ref: DraftRef, change: (draft: SkillDraft) => Partial<SkillDraft>): void {
  const draft = draftAt(ref)
  if (!draft) return
  useSkillDrafts.setState(({ drafts }) => ({
    drafts: { ...drafts, [keyOf(ref)]: { ...draft, ...change(draft) } },
  }))
}

export function openDraft(profile: string, draft: SkillDraft): void {
  const { id } = draft
  useSkillDrafts.setState(({ drafts, open }) => ({
    drafts: { ...drafts, [keyOf({ profile, id })]: draft },
    open: { ...open, [profile]: id },
  }))
}

export function newDraft(fields: Pick<SkillDraft, 'name'> & Partial<SkillDraft>): SkillDraft {
  return { id: crypto.randomUUID(), category: '', current: MAIN_FILE, files: [], ...fields }
}

export function openSkill(profile: string, { key, name, category, path }: SkillSummary): void {
  const known = draftsOf(useSkillDrafts.getState(), profile).find((draft) => draft.key === key)
  // A skill directly under its root is listed as its own category.
  const isOwnCategory = path.split(/[\\/]/).at(-2) === category
  openDraft(profile, known ?? newDraft({ key, name, category: isOwnCategory ? '' : category }))
}

/** Unsaved changes stay as a draft. */
export function closeEditor(ref: DraftRef): void {
  useSkillDrafts.setState(({ drafts, open }) => {
    const { [keyOf(ref)]: draft, ...others } = drafts
    return { drafts: draft?.files.length ? drafts : others, open: { ...open, [ref.profile]: undefined } }
  })
}
