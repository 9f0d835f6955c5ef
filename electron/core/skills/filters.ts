// The one set of filters, for every route into a prompt.
import { isOffered, toolsMeant, type Settings } from '#core/config'
import { phrase, type Phrase } from '#shared/problems'
import type { ToolFacts } from '#shared/tools'
import type { FoundSkill } from './scan.ts'

export const ALWAYS_ENABLED = 'hermes-agent'
const PLATFORM_NAMES: Partial<Record<NodeJS.Platform, string>> = { darwin: 'macos', win32: 'windows' }

/** The reasons that keep a skill from loading, in the order in which they are reported. */
export const BLOCKERS = ['trust', 'scan', 'enabled', 'platform', 'tools', 'shadow'] as const
export type Blockers = Partial<Record<(typeof BLOCKERS)[number], Phrase>>

/** The names that a skill answers to, the canonical one first. */
export function spellings({
  name,
  folder,
  category,
}: Pick<FoundSkill, 'name' | 'folder' | 'category'>): string[] {
  return [name, `${category}/${name}`, `${category}/${folder}`, folder]
}

/** A skill that another program has renamed still answers to the entries for its old name. */
export const isNamedIn = (
  names: readonly string[],
  skill: FoundSkill & { identity?: { formerNames?: string[] } },
) =>
  names.length > 0 &&
  [...spellings(skill), ...(skill.identity?.formerNames ?? [])].some((name) => names.includes(name))

export function blockersOf(
  skill: FoundSkill,
  disabled: readonly string[],
  platform: NodeJS.Platform,
  tools: readonly ToolFacts[],
): Blockers {
  const { platforms } = skill
  const runsHere =
    platforms.length === 0 || platforms.some((name) => [platform, PLATFORM_NAMES[platform]].includes(name))
  const lacking = skill.requires.filter((name) => toolsMeant(tools, name).length === 0)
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
  tools: readonly ToolFacts[],
): Phrase | undefined {
  if (requires.length + fallbackFor.length + environments.length === 0) return undefined
  const everyToolset = { ...settings, surface: { ...settings.surface, toolsets: undefined } }
  const isOn = (name: string) => toolsMeant(tools, name).some((tool) => isOffered(tool, everyToolset))
  const isOff = (name: string) => toolsMeant(tools, name).length > 0 && !isOn(name)
  // A disabled tool only hides the skill from the index, since a pin applies on every surface.
  if (requires.some(isOff)) return phrase('skillNeedsTools', { tools: requires.filter(isOff).join(', ') })
  const present = fallbackFor.filter(isOn)
  if (present.length > 0) return phrase('skillIsFallback', { tools: present.join(', ') })
  return environments.length > 0
    ? phrase('skillOtherEnvironment', { names: environments.join(', ') })
    : undefined
}

export const disabledSkills = ({ config: { skills }, surface }: Settings) => [
  ...skills.disabled,
  ...(skills.platform_disabled[surface.platform] ?? []),
]
