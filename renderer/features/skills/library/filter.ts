import { finder } from '#shared/ranking'
import type { SkillSource, SkillSummary } from '#shared/skills'

export const SOURCES = ['profile', 'project', 'created', 'external'] as const satisfies SkillSource[]
export const STATES = [
  'loads',
  'blocked',
  'disabled',
  'shadowed',
  'warned',
  'pinned',
  'protected',
  'locked',
  'managed',
  'stale',
  'unused',
] as const
type State = (typeof STATES)[number]

export const IS: Record<State, (skill: SkillSummary) => boolean> = {
  loads: ({ blocked }) => !blocked,
  blocked: ({ blocked }) => blocked !== undefined,
  disabled: ({ enabled }) => !enabled,
  shadowed: ({ shadowedBy }) => shadowedBy !== undefined,
  warned: ({ warnings }) => warnings.length > 0,
  pinned: ({ pinned }) => pinned,
  protected: (skill) => skill.protected,
  locked: ({ locked }) => locked,
  managed: ({ managed }) => managed,
  stale: ({ state }) => state === 'stale',
  unused: ({ uses, lastUsedAt }) => uses === 0 && lastUsedAt === undefined,
}

export interface Filter {
  query: string
  source?: SkillSource
  state?: State
}

export const NO_FILTER: Filter = { query: '', source: undefined, state: undefined }

export const skillFinder = (skills: readonly SkillSummary[]) =>
  finder(skills, ({ name, category, description }) => ({ name, text: `${category} ${description}` }))

/** The index is made once, so that a keystroke only compares. */
export function searchable(skills: readonly SkillSummary[]): (filter: Filter) => SkillSummary[] {
  const find = skillFinder(skills)
  return ({ query, source, state }) =>
    find(query).filter((skill) => (!source || skill.source === source) && (!state || IS[state](skill)))
}
