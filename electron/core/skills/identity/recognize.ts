import type { Profile } from '#core/config'
import { logged } from '#shared/problems'
import { listArchived } from '../archive.ts'
import type { Catalog, Skill } from '../catalog.ts'
import { readUsage, recordIn, type Usage } from '../usage-records.ts'
import { matchSkills, type Match, type SkillChange } from './match.ts'
import type { Identified } from './records.ts'
import { readRegister, type KnownSkill } from './register.ts'

export interface Recognized {
  known: KnownSkill[]
  matches: Match[]
  /** Empty if the file is damaged. */
  usage: Usage
  skills: Skill[]
  archived: Identified[]
}

/** Identifies a catalog's skills along with the archive's, which the catalog does not read. It changes nothing. */
export async function recognize(
  profile: Profile,
  catalog: Catalog,
  change?: SkillChange,
): Promise<Recognized> {
  const [known, archived, usage] = await Promise.all([
    readRegister(profile),
    listArchived(profile),
    readUsage(profile).catch(logged('reading the use of skills', new Map<string, unknown>())),
  ])
  const seen = [
    ...catalog.skills.filter(({ blockers }) => !blockers.trust),
    ...archived.map((skill) => ({ ...skill, source: 'archive' as const })),
  ]
  const marked = archived.map(({ name }) => name).filter((name) => recordIn(usage, name).state === 'archived')
  const matches = matchSkills(known, seen, change, new Set(marked))
  const identities = new Map(matches.map((match) => [match.seen.dir, match.identity]))
  const identified = <Found extends { dir: string }>(skill: Found) => ({
    ...skill,
    identity: identities.get(skill.dir) ?? { id: skill.dir },
  })
  return { known, matches, usage, skills: catalog.skills.map(identified), archived: archived.map(identified) }
}
