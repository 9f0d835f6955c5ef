import { sha256 } from '#core/home/hash.ts'
import type { Profile } from '#core/home/host.ts'
import { loadSettings } from '#core/home/settings.ts'
import { loadCatalog, type Skill } from '#core/skills/catalog.ts'
import { failure } from '#shared/problem.ts'
import type { Services } from './services.ts'

/** The skill that the window names by its key. */
export async function findSkill(_services: Services, profile: Profile, key: string): Promise<Skill> {
  const { skills } = await loadCatalog(profile, await loadSettings(profile))
  const skill = skills.find(({ path }) => sha256(path) === key)
  if (!skill) throw failure('skillGone')
  return skill
}
