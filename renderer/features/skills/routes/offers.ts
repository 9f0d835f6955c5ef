// What the picker lists, and in which order.
import { fold } from '#shared/lib'
import type { SkillSummary } from '#shared/skills'

export interface Offer {
  skill: SkillSummary
  state: 'pinned' | 'free' | 'blocked'
  /** Folded once, so that a keystroke only compares. */
  name: string
  text: string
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
      name: fold(skill.name),
      text: fold(`${skill.ref} ${skill.name} ${skill.category} ${skill.description}`),
    }))
    .toSorted((one, other) => rank(one) - rank(other))
}

/** Ranks an exact name first, then matches in the name, then matches in the description. */
export function searchOffers(offers: Offer[], typed: string): Offer[] {
  const query = fold(typed).trim()
  if (!query) return offers
  const words = query.split(/\s+/)
  const hasWords = (text: string) => words.every((word) => text.includes(word))
  const rank = ({ name }: Offer) => (name === query ? 0 : name.startsWith(query) ? 1 : hasWords(name) ? 2 : 3)
  return offers.filter(({ text }) => hasWords(text)).toSorted((one, other) => rank(one) - rank(other))
}
