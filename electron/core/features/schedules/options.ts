import { editConfig, loadSettings, type Profile, type Settings } from '#core/config'
import { countOf, textOf } from '#shared/lib'
import { failure, Failure, problem, type Problem } from '#shared/problems'
import type { Zone } from '#shared/schedules'

export interface Options {
  settings: Settings
  zone: Zone
  zoneProblem?: Problem
  timeoutSeconds: number
  /** How many outputs a job keeps. */
  kept: number
  parallel: number
}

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

function zoneOf(profile: Profile, { env, config }: Settings): Pick<Options, 'zone' | 'zoneProblem'> {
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

export async function loadOptions(profile: Profile): Promise<Options> {
  const settings = await loadSettings(profile, { source: 'cron' })
  const { cron, talaria } = settings.config
  return {
    settings,
    ...zoneOf(profile, settings),
    // A timer cannot wait much longer than three weeks.
    timeoutSeconds: Math.min(talaria.cron.timeout, 2_000_000),
    kept: cron.output_retention || Infinity,
    parallel: countOf(settings.env.HERMES_CRON_MAX_PARALLEL) ?? cron.max_parallel_jobs,
  }
}

/** Throws if config.yaml cannot be read, because the time zone is then unknown. */
export async function loadValidOptions(profile: Profile): Promise<Options> {
  const options = await loadOptions(profile)
  if (options.settings.broken) throw new Failure(options.settings.broken)
  return options
}

/** The empty string goes back to the system's. */
export async function setZone(profile: Profile, zone: string): Promise<void> {
  await editConfig(profile, () => [[['timezone'], zone ? checkZone(profile, zone) : undefined]])
}
