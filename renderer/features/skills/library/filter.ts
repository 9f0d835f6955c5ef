import { fold } from '#shared/lib'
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

/** Folds the text once, so that a keystroke only compares. Matches in the name come first. */
export function searchable(skills: readonly SkillSummary[]): (filter: Filter) => SkillSummary[] {
  const entries = skills.map((skill) => ({
    skill,
    name: fold(skill.name),
    text: fold(`${skill.name} ${skill.category} ${skill.description}`),
  }))
  return ({ query, source, state }) => {
    const wanted = fold(query).trim()
    const words = wanted.split(/\s+/)
    const matches = (text: string) => words.every((word) => text.includes(word))
    const rank = (name: string) => (name === wanted ? 0 : matches(name) ? 1 : 2)
    return entries
      .filter(
        ({ skill, text }) =>
          (!source || skill.source === source) && (!state || IS[state](skill)) && matches(text),
      )
      .toSorted((a, b) => rank(a.name) - rank(b.name))
      .map(({ skill }) => skill)
  }
}
