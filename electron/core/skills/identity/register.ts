// Every skill that the profile has known. A skill's id is the key to all that Talaria records about it.
import { resolve } from 'node:path'
import { z } from 'zod'
import { ownPath, type Profile } from '#core/config'
import { readBytes } from '#core/platform'
import { decodeText, LIMITS, parseJson } from '#shared/lib'
import { failure } from '#shared/problems'

const KNOWN_SKILL = z.object({
  id: z.string(),
  name: z.string(),
  category: z.string(),
  dir: z.string(),
  source: z.enum(['profile', 'created', 'external', 'archive', 'project']),
  stamp: z.string(),
  hash: z.string(),
  /** What `.usage.json` and `talaria.skill_env` say under its name is about this skill. */
  holdsName: z.boolean(),
  /** Its folder before it was archived. */
  archivedFrom: z.string().optional(),
  isMissing: z.boolean().optional(),
  /** The change that deleted or replaced it. Only an undo of that change brings it back. */
  removedBy: z.number().optional(),
  /** Its usage record, while another skill or none holds its name. */
  usage: z.record(z.string(), z.unknown()).optional(),
  /** A name under which `.usage.json` still has a copy of that record. */
  vacates: z.string().optional(),
  /** The lists in config.yaml that it was taken off when a new skill got its name. */
  listedIn: z.array(z.array(z.string())).optional(),
})
const REGISTER = z.object({ version: z.literal(1), skills: z.array(KNOWN_SKILL) })

export type KnownSkill = z.infer<typeof KNOWN_SKILL>

export const registerPath = (profile: Profile) => ownPath(profile, 'skill-ids.json')

export function withPaths(skill: KnownSkill, convert: (path: string) => string): KnownSkill {
  const { dir, archivedFrom } = skill
  return { ...skill, dir: convert(dir), archivedFrom: archivedFrom && convert(archivedFrom) }
}

export async function readRegister(profile: Profile): Promise<KnownSkill[]> {
  const path = registerPath(profile)
  const bytes = await readBytes(path, LIMITS.bookkeepingBytes)
  if (!bytes) return []
  const { data } = REGISTER.safeParse(parseJson(decodeText(bytes)?.text ?? ''))
  if (!data) throw failure('skillIdsDamaged', { path })
  return data.skills.map((skill) => withPaths(skill, (stored) => resolve(profile.dir, stored)))
}
