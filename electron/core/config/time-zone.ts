import { textOf } from '#shared/lib'
import { failure, problem, type Problem } from '#shared/problems'
import type { Zone } from '#shared/schedules'
import type { Profile } from './host.ts'
import type { Settings } from './settings.ts'

/** Accepts only zones that Python does: no bare offsets, and on Linux only the exact case. */
function isZone(name: string, { host }: Profile): boolean {
  if (!/^[a-z]/i.test(name)) return false
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone
    return host.platform !== 'linux' || known === name || known.toLowerCase() !== name.toLowerCase()
  } catch {
    // Intl refuses a zone that it does not know.
    return false
  }
}

export function checkZone(profile: Profile, zone: string): string {
  if (!isZone(zone, profile)) throw failure('zoneUnknown', { zone })
  return zone
}

export function zoneOf(profile: Profile, { env, config }: Settings): { zone: Zone; zoneProblem?: Problem } {
  const fromEnv = textOf(env.HERMES_TIMEZONE)
  const name = fromEnv || config.timezone
  if (isZone(name, profile)) return { zone: { name, source: fromEnv ? 'env' : 'config' } }
  const system = new Intl.DateTimeFormat().resolvedOptions().timeZone
  const used = system && isZone(system, profile) ? system : 'UTC'
  return {
    zone: { name: used, source: 'system' },
    zoneProblem: name ? problem('zoneIgnored', { zone: name, used }) : undefined,
  }
}
