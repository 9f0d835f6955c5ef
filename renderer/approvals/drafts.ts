import { create } from 'zustand'
import type { Preview } from '#shared/changes.ts'

export interface Draft {
  /** As it was when the edit began, so that a change on disk cannot take a draft away. */
  preview: Preview
  edits: ReadonlyMap<string, string>
}

/** Edits under way, by item. They outlive the pane, so that a look at something else loses no typing. */
export const useDrafts = create<Record<string, Draft | undefined>>(() => ({}))

export const keepDraft = (key: string, draft: Draft | undefined) => useDrafts.setState({ [key]: draft })
