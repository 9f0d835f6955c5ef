// The one set of filters, for every route into a prompt.
import { isDisabled, type Settings } from '#core/config'
import { phrase, type Phrase } from '#shared/problems'
import { TOOL_NAMES, TOOLSET_NAMES, WORKSPACE_NAMES } from '#shared/tools'
import type { FoundSkill } from './scan.ts'

export const ALWAYS_ENABLED = 'hermes-agent'
const PLATFORM_NAMES: Partial<Record<NodeJS.Platform, string>> = { darwin: 'macos', win32: 'windows' }
const CAPABILITIES: ReadonlySet<string> = new Set([...TOOL_NAMES, ...TOOLSET_NAMES])

/** What keeps a skill from loading by any route, in the order in which it is told. */
export const BARS = ['trust', 'scan', 'enabled', 'platform', 'tools', 'shadow'] as const
export type Bars = Partial<Record<(typeof BARS)[number], Phrase>>

/** The names that a skill answers to, the canonical one first. */
export function spellings({ name, folder, category }: FoundSkill): string[] {
  return [name, `${category}/${name}`, `${category}/${folder}`, folder]
}

export const isNamedIn = (names: readonly string[], skill: FoundSkill) =>
  names.length > 0 && spellings(skill).some((name) => names.includes(name))

export function barsOf(skill: FoundSkill, disabled: readonly string[], platform: NodeJS.Platform): Bars {
  const { platforms } = skill
  const runsHere =
    platforms.length === 0 || platforms.some((name) => [platform, PLATFORM_NAMES[platform]].includes(name))
  const lacking = skill.requires.filter((name) => !CAPABILITIES.has(name))
  return {
    ...(skill.name !== ALWAYS_ENABLED && isNamedIn(disabled, skill) && { enabled: phrase('skillDisabled') }),
    ...(!runsHere && { platform: phrase('skillOtherPlatform', { platforms: platforms.join(', ') }) }),
    ...(lacking.length > 0 && { tools: phrase('skillNeedsTools', { tools: lacking.join(', ') }) }),
  }
}

/** Why a skill that may load by name is left out of the index. */
export function unlistedBecause(
  { requires, fallbackFor, environments }: FoundSkill,
  settings: Settings,
): Phrase | undefined {
  const isOff = (name: string) =>
    (!settings.surface.hasWorkspace && WORKSPACE_NAMES.includes(name)) || isDisabled(name, settings)
  // Only from the index: a pin holds on every surface.
  if (requires.some(isOff)) return phrase('skillNeedsTools', { tools: requires.filter(isOff).join(', ') })
  const present = fallbackFor.filter((name) => CAPABILITIES.has(name) && !isOff(name))
  if (present.length > 0) return phrase('skillIsFallback', { tools: present.join(', ') })
  return environments.length > 0
    ? phrase('skillOtherEnvironment', { names: environments.join(', ') })
    : undefined
}
