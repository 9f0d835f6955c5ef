// What the picker lists, and in which order.
import { finder } from '#shared/ranking'
import type { SkillSummary } from '#shared/skills'

export interface Offer {
  skill: SkillSummary
  state: 'pinned' | 'free' | 'blocked'
}

const STATES: Offer['state'][] = ['pinned', 'free', 'blocked']

/** Sorts the `chosen` skills first. `pinned` holds the SKILL.md paths that are already in the prefix. */
export function offersOf(
  skills: readonly SkillSummary[],
  chosen: readonly string[],
  pinned: readonly (string | undefined)[],
): Offer[] {
  const rank = ({ skill, state }: Offer) =>
    state === 'free' && chosen.includes(skill.ref) ? -1 : STATES.indexOf(state)
  return skills
    .map((skill): Offer => ({
      skill,
      state: skill.blocked ? 'blocked' : pinned.includes(skill.path) ? 'pinned' : 'free',
    }))
    .toSorted((one, other) => rank(one) - rank(other))
}

export const offerFinder = (offers: Offer[]) =>
  finder(offers, ({ skill }) => ({
    name: skill.name,
    text: `${skill.ref} ${skill.category} ${skill.description}`,
  }))
