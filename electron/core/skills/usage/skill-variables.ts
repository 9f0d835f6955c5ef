import type { Profile, Settings } from '#core/config'
import type { Env } from '#core/platform'
import { logged } from '#shared/problems'
import { agreedVariables } from '../load.ts'
import { loadedIn } from './ledger.ts'

/** The only keys that a command gets: those agreed to for a skill that its session has loaded. */
export async function skillVariables(profile: Profile, settings: Settings, sessionId: string): Promise<Env> {
  if (Object.keys(settings.config.talaria.skill_env).length === 0) return {}
  // With a damaged ledger, commands still run, but get no variable.
  const loaded = await loadedIn(profile, sessionId).catch(logged("reading a session's skills", []))
  const names = loaded.flatMap((skill) => agreedVariables(settings, skill))
  return Object.fromEntries(
    names.filter((name) => settings.env[name]).map((name) => [name, settings.env[name]]),
  )
}
