import type { Profile, Settings } from '#core/config'
import type { Env } from '#core/platform'
import { logged } from '#shared/problems'
import { loadCatalog } from '../catalog.ts'
import { agreedVariables } from '../identity/records.ts'
import { readRegister } from '../identity/register.ts'
import { projectAbove } from '../project.ts'
import { loadedIn } from './ledger.ts'

/** The only keys that a command gets: those agreed to for a skill that its session has loaded. */
export async function skillVariables(profile: Profile, settings: Settings, sessionId: string): Promise<Env> {
  if (Object.keys(settings.config.talaria.skill_env).length === 0) return {}
  // With damaged records, commands still run, but get no variable.
  const names = await agreedIn(profile, settings, sessionId).catch(logged("reading a session's skills", []))
  return Object.fromEntries(
    names.filter((name) => settings.env[name]).map((name) => [name, settings.env[name]]),
  )
}

async function agreedIn(profile: Profile, settings: Settings, sessionId: string): Promise<string[]> {
  const loaded = await loadedIn(profile, sessionId)
  if (loaded.length === 0) return []
  const known = new Map((await readRegister(profile)).map((skill) => [skill.id, skill]))
  const allowed = loaded.filter(
    (id) => agreedVariables(settings, { id, heldName: known.get(id)?.name ?? id }).length > 0,
  )
  if (allowed.length === 0) return []
  // Another skill's scripts may have taken the place of the one that was loaded.
  const brought = allowed.map((id) => known.get(id)).find((skill) => skill?.source === 'project')
  const { skills } = await loadCatalog(profile, settings, brought && projectAbove(brought.dir))
  return skills.flatMap(({ identity }) =>
    allowed.includes(identity.id) ? agreedVariables(settings, identity) : [],
  )
}
