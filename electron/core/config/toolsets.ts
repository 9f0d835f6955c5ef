// Which tools a profile and a surface allow, in Hermes's keys.
import { textOf } from '#shared/lib'
import type { ToolFacts } from '#shared/tools'
import type { Settings } from './settings.ts'
import type { Surface } from './surfaces.ts'

const BUNDLE = /^(coding|hermes-.+)$/
const GROUPS = new Map([
  ['debugging', ['terminal', 'file']],
  ['files', ['file']],
])

/** Whether a list of toolset names, which may hold bundles and wildcards, includes this toolset. */
export const coversToolset = (written: readonly string[], toolset: string) =>
  written.some(
    (name) =>
      ['all', '*', toolset].includes(name) || BUNDLE.test(name) || GROUPS.get(name)?.includes(toolset),
  )

/** As in Hermes, disabling a bundle removes only its exclusive tools, and Talaria has none of those. */
export const isDisabled = (toolset: string, { config }: Settings) =>
  coversToolset(
    config.agent.disabled_toolsets.filter((name) => !BUNDLE.test(name)),
    toolset,
  )

/** A tool that declares no effect is not trusted to have none. */
export const surfaceAllows = ({ effects, toolsets }: Surface, tool: ToolFacts) =>
  tool.effects.length > 0 &&
  tool.effects.every((effect) => effects.includes(effect)) &&
  (!toolsets || coversToolset(toolsets, tool.toolset))

export const isOffered = (tool: ToolFacts, settings: Settings) =>
  surfaceAllows(settings.surface, tool) && !isDisabled(tool.toolset, settings)

/** The tools that a skill or a job means by the name of a tool or of a toolset. */
export const toolsMeant = (tools: readonly ToolFacts[], name: string) =>
  tools.filter((tool) =>
    [tool.name, tool.toolset, ...(tool.aliases ?? [])].includes(name === 'files' ? 'file' : name),
  )

/** Set where commands and files are meant for a container or another machine. */
export function otherBackend({ config, env }: Settings): { key: string; backend: string } | undefined {
  const backend = config.terminal.backend || textOf(env.TERMINAL_ENV)
  if (!backend || backend === 'local') return undefined
  return { key: config.terminal.backend ? 'terminal.backend' : 'TERMINAL_ENV', backend }
}
