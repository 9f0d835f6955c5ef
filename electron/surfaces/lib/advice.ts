// Commands that a terminal surface prints for the user to paste. Each must act on the profile that it is about.
import type { Profile } from '#core/config'
import { explain as explainAnywhere, type Problem } from '#shared/problems'

/** `talaria profile …` names its own. */
const PROFILE_COMMAND = /\btalaria (?=(?:chat|config|cron|curator|doctor|memory|model|sessions?|skills) )/g

/** The profile of `-p`. A command line has one for all its life, and a problem does not know it. */
let namedProfile: Pick<Profile, 'id'> | undefined

export function adviseFor({ id }: Profile): void {
  namedProfile = { id }
}

export const talariaFor = ({ id }: Pick<Profile, 'id'>) => `talaria -p ${id}`

/** Without `-p`, a pasted command finds its profile as this one did, and stays as it is. */
export function withProfile(advice: string): string {
  return namedProfile ? advice.replace(PROFILE_COMMAND, `${talariaFor(namedProfile)} `) : advice
}

export const explain = (problem: Problem) => explainAnywhere({ ...problem, fix: withProfile(problem.fix) })
