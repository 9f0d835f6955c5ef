// Commands that a terminal surface prints for the user to paste. Each must act on the profile that it is about.
import type { Profile } from '#core/config'
import { explain as explainAnywhere, type Problem } from '#shared/problems'

/** Leaves out `talaria profile …`, which takes its profile as an argument. */
const PROFILE_COMMAND = /\btalaria (?=(?:chat|config|cron|curator|doctor|memory|model|sessions?|skills) )/g

/** The profile given with `-p`. It is global because a problem's advice does not know its profile. */
let namedProfile: Pick<Profile, 'id'> | undefined

export function adviseFor({ id }: Profile): void {
  namedProfile = { id }
}

export const talariaFor = ({ id }: Pick<Profile, 'id'>) => `talaria -p ${id}`

/** Adds `-p` to the commands in some advice, if this command was given it. */
export function withProfile(advice: string): string {
  return namedProfile ? advice.replace(PROFILE_COMMAND, `${talariaFor(namedProfile)} `) : advice
}

export const explain = (problem: Problem) => explainAnywhere({ ...problem, fix: withProfile(problem.fix) })
