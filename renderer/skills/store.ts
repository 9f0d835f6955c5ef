import { create } from 'zustand'
import type { SkillSummary } from '#shared/skills.ts'
import { call } from '../lib/ipc.ts'
import { report } from '../ui/toasts.tsx'

export const TABS = ['all', 'pinned', 'problems', 'history'] as const

interface SkillsStore {
  tab: (typeof TABS)[number]
  query: string
  /** The path of the skill on show. */
  chosen?: string
}

export const useSkills = create<SkillsStore>(() => ({ tab: 'all', query: '' }))

export function togglePin(profile: string, { ref, pinned }: Pick<SkillSummary, 'ref' | 'pinned'>): void {
  report(call('skills.pin', { profile, ref, pinned: !pinned }))
}
