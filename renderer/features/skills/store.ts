import { create } from 'zustand'
import { call, showView } from '#renderer/lib'
import type { SkillSummary } from '#shared/skills'
import { NO_FILTER, type Filter } from './library/filter.ts'

export const TABS = ['all', 'pinned', 'curator', 'archived', 'problems', 'history'] as const
export type Tab = (typeof TABS)[number]

interface SkillsStore extends Filter {
  tab: Tab
  /** The path of the selected skill. Setting it clears any filter that would hide the skill. */
  chosen?: string
}

export const useSkills = create<SkillsStore>(() => ({ tab: 'all', ...NO_FILTER }))

export const showTab = (tab: Tab) => useSkills.setState({ tab })
export const showSkill = (path: string) => useSkills.setState({ tab: 'all', chosen: path })

/** Narrowing the filter selects the best match; widening it keeps the selection. */
export function setFilter(change: Partial<Filter>): void {
  const narrows = Object.values(change).some(Boolean)
  useSkills.setState(narrows ? { ...change, chosen: undefined } : change)
}

/** From any view. */
export async function revealSkill(
  profile: string,
  isWanted: (skill: SkillSummary) => boolean,
): Promise<void> {
  const { skills } = await call('skills.list', { profile })
  useSkills.setState({ tab: 'all', query: '', chosen: skills.find(isWanted)?.path })
  showView('skills')
}
