// A skill's own share of the files that go by name.
import type { Settings } from '#core/config'
import { parseTime } from '#core/platform'
import type { FoundSkill } from '../scan.ts'
import { recordIn, type Usage, type UsageRecord } from '../usage-records.ts'
import { taggedId, type Identity } from './match.ts'

export type Identified = FoundSkill & { identity: Identity }

/** The keys of `talaria.skill_env` that mean this skill. */
export const variableKeys = ({ id, heldName }: Identity) => [...(heldName ? [heldName] : []), taggedId(id)]

/** The variables of a skill that the user has agreed to give to commands. */
export function agreedVariables({ config: { talaria } }: Settings, identity: Identity): string[] {
  return variableKeys(identity).flatMap(
    (key) => (Object.hasOwn(talaria.skill_env, key) && talaria.skill_env[key]) || [],
  )
}

/** Whether Hermes began the record after the folder was made, and so for the skill that is in it. */
export function isBegunFor({ bornAt }: Pick<FoundSkill, 'bornAt'>, record: UsageRecord): boolean {
  const begunAt = parseTime(record.created_at) ?? 0
  return bornAt > 0 && begunAt > bornAt && begunAt <= Date.now()
}

/** Protection goes by name, as in Hermes, so it covers every namesake. */
export function usageOf(usage: Usage, skill: Identified): UsageRecord {
  const { heldName, isNew, usage: kept } = skill.identity
  const named = recordIn(usage, skill.name)
  if (isNew && skill.source === 'profile' && isBegunFor(skill, named)) return named
  const own = { ...(heldName && recordIn(usage, heldName)), ...kept }
  return named.pinned ? { ...own, pinned: true } : own
}
