import {
  checkZone,
  editConfig,
  knownTools,
  loadSettings,
  zoneOf,
  type Profile,
  type Settings,
} from '#core/config'
import { countOf } from '#shared/lib'
import { Failure, type Problem } from '#shared/problems'
import type { Zone } from '#shared/schedules'
import type { ToolFacts } from '#shared/tools'

export interface Options {
  settings: Settings
  tools: ToolFacts[]
  zone: Zone
  zoneProblem?: Problem
  timeoutSeconds: number
  /** How many outputs a job keeps. */
  kept: number
  parallel: number
}

export async function loadOptions(profile: Profile): Promise<Options> {
  const settings = await loadSettings(profile, { source: 'cron' })
  const { cron, talaria } = settings.config
  return {
    settings,
    tools: await knownTools(profile, settings),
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
