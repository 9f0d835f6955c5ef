// What a profile allows of the tools, on every surface, in Hermes's keys.
import { namesOf, textOf, valueAt } from '#shared/lib'
import { problem, type Problem } from '#shared/problems'
import { TOOLSET_NAMES, toolsetOf, WORKSPACE_NAMES } from '#shared/tools'
import type { Settings } from './settings.ts'

const BUNDLE = /^(coding|hermes-.+)$/

export function expandToolsets(written: unknown): string[] {
  return namesOf(written).flatMap((name) => {
    if (name === 'all' || name === '*' || BUNDLE.test(name)) return TOOLSET_NAMES
    return name === 'debugging' ? ['terminal', 'file'] : name === 'files' ? 'file' : name
  })
}

/** As in Hermes, a disabled bundle loses only the tools that are its alone, and none of ours is. */
export function disabledToolsets({ values }: Settings): string[] {
  const names = namesOf(valueAt(values, ['agent', 'disabled_toolsets']))
  return expandToolsets(names.filter((name) => !BUNDLE.test(name)))
}

export const isDisabled = (name: string, settings: Settings) =>
  disabledToolsets(settings).includes(toolsetOf(name))

/** Set where commands and files are meant for a container or another machine. */
export function otherBackend({ values, env }: Settings): { key: string; backend: string } | undefined {
  const inConfig = textOf(valueAt(values, ['terminal', 'backend']))
  const backend = inConfig || textOf(env.TERMINAL_ENV)
  if (!backend || backend === 'local') return undefined
  return { key: inConfig ? 'terminal.backend' : 'TERMINAL_ENV', backend }
}

/** Why the profile forbids a tool, if it does. */
export function barOn(name: string, settings: Settings): Problem | undefined {
  if (isDisabled(name, settings)) return problem('toolDisabled', { name })
  const elsewhere = WORKSPACE_NAMES.includes(name) ? otherBackend(settings) : undefined
  return elsewhere && problem('toolOtherBackend', { name, ...elsewhere })
}
