// What a job asks for, and whether Talaria has it.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  coversToolset,
  isDisabled,
  otherBackend,
  toolsMeant,
  type Profile,
  type Settings,
} from '#core/config'
import { overridesFor, usableEndpoint, type ModelOverrides } from '#core/models'
import { searchServiceOf } from '#core/web'
import { namesOf, textOf, valueAt } from '#shared/lib'
import { problem, problemOf, type Problem } from '#shared/problems'
import type { Entry } from './jobs-file.ts'
import type { Options } from './options.ts'

/** The fields that ask for work which only Hermes does. */
const HERMES_FIELDS = ['no_agent', 'script', 'context_from', 'monitor_script', 'monitor_url']
export const BUILT_IN_SCHEDULERS = ['', 'builtin', 'in-process', 'inprocess']

/** Truthiness as in Python, where an empty list is false. */
export const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value))
export const skillsOf = (entry: Entry) => namesOf(entry.skills ?? entry.skill)

export function modelOf(entry: Entry, settings: Settings): ModelOverrides {
  const model = textOf(entry.model) || undefined
  const provider = textOf(entry.provider) || undefined
  return overridesFor(settings, { model, provider, address: textOf(entry.base_url).replace(/\/+$/, '') })
}

/** The job's own list, else the profile's for schedules. Unset is all. */
export const toolsetsOf = (entry: Entry, { config }: Settings) =>
  isSet(entry.enabled_toolsets) ? namesOf(entry.enabled_toolsets) : config.platform_toolsets.cron

/** `origin` means the chat that made the job, or else any platform's home channel. */
function deliveryOf(entry: Entry, { env }: Settings): string[] {
  const platform = textOf(valueAt(entry, ['origin', 'platform']))
  const hasHome = Object.entries(env).some(
    ([name, value]) => /_HOME_(CHANNEL|ROOM|ADDRESS)$/.test(name) && value,
  )
  return namesOf(namesOf(entry.deliver).flatMap((target) => target.split(','))).flatMap((target) => {
    if (target !== 'origin') return target === 'local' ? [] : target
    return platform || (hasHome ? target : [])
  })
}

function modelReason(entry: Entry, settings: Settings): Problem | undefined {
  try {
    const { model } = usableEndpoint(settings, modelOf(entry, settings))
    // Hermes records the default model, so that a job never moves to a more expensive one unasked.
    const was = textOf(entry.model) ? '' : textOf(entry.model_snapshot)
    return was && was.toLowerCase() !== model.toLowerCase()
      ? problem('jobModelChanged', { was, model })
      : undefined
  } catch (error) {
    return problem('jobNeedsModel', { cause: problemOf(error) })
  }
}

/** Why Talaria cannot run the job as it was meant, if it cannot. */
export function whyLeftToHermes(
  profile: Profile,
  entry: Entry,
  { settings, tools }: Options,
): Problem | undefined {
  const scheduler = settings.config.cron.provider
  if (!BUILT_IN_SCHEDULERS.includes(scheduler)) return problem('jobOtherScheduler', { name: scheduler })

  const field = HERMES_FIELDS.find((name) => isSet(entry[name]))
  if (field === 'script' || field === 'no_agent') return problem('jobNeedsScript')
  if (field) return problem('jobNeedsField', { field })

  const targets = deliveryOf(entry, settings)
  if (targets.length > 0) return problem('jobNeedsDelivery', { targets: targets.join(', ') })

  const lacking = namesOf(entry.enabled_toolsets).filter(
    (name) => name !== 'no_mcp' && toolsMeant(tools, name).length === 0,
  )
  if (lacking.length > 0) return problem('jobNeedsToolsets', { names: lacking.join(', ') })

  // Such a job is meant to search, and would otherwise answer from what the model remembers.
  if (namesOf(entry.enabled_toolsets).includes('web') && !searchServiceOf(settings))
    return problem('jobNeedsToolsets', { names: 'web' })

  // Commands that were meant for a container or another machine must not run on this one.
  const elsewhere = otherBackend(settings)
  const usesMachine = ['terminal', 'file'].some(
    (toolset) =>
      coversToolset(toolsetsOf(entry, settings) ?? ['all'], toolset) && !isDisabled(toolset, settings),
  )
  if (elsewhere && usesMachine) return problem('jobNeedsBackend', { backend: elsewhere.backend })

  const bundle = skillsOf(entry).find((name) =>
    existsSync(join(profile.dir, 'skill-bundles', `${name}.yaml`)),
  )
  return bundle ? problem('jobNeedsBundle', { name: bundle }) : modelReason(entry, settings)
}
