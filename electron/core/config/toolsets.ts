// Which tools a profile and a surface allow, in Hermes's keys.
import { textOf } from '#shared/lib'
import { mcpPrefix, mcpToolset } from '#shared/mcp'
import type { ToolFacts } from '#shared/tools'
import type { Profile } from './host.ts'
import type { Settings } from './settings.ts'
import type { Surface } from './surfaces.ts'

const BUNDLE = /^(coding|hermes-.+)$/
const GROUPS = new Map([
  ['debugging', ['terminal', 'file', 'web']],
  ['files', ['file']],
])

/** Whether a list of toolset names, which may hold bundles and wildcards, includes this toolset. */
export const coversToolset = (written: readonly string[], toolset: string) =>
  written.some(
    (name) =>
      ['all', '*', toolset].includes(name) ||
      toolset === mcpToolset(name) ||
      BUNDLE.test(name) ||
      GROUPS.get(name)?.includes(toolset),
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
  // The tools that find and call MCP tools reach only the servers that the list covers.
  (!toolsets || tool.toolset === 'mcp' || coversToolset(toolsets, tool.toolset)) &&
  !(toolsets?.includes('no_mcp') && tool.effects.includes('mcp'))

export const isOffered = (tool: ToolFacts, settings: Settings) =>
  surfaceAllows(settings.surface, tool) && !isDisabled(tool.toolset, settings)

/** An MCP server as a whole, whose tools are known only once it runs. */
export const serverFacts = (server: string): ToolFacts => ({
  name: server,
  aliases: [mcpPrefix(server)],
  toolset: mcpToolset(server),
  effects: ['mcp'],
})

/** The built-in tools, and the profile's MCP servers. */
export async function knownTools({ host }: Profile, { config }: Settings): Promise<ToolFacts[]> {
  return [...(await host.tools()), ...Object.keys(config.mcp_servers).map(serverFacts)]
}

/** The tools that a skill or a job means by the name of a tool or of a toolset. */
export function toolsMeant(tools: readonly ToolFacts[], name: string): ToolFacts[] {
  const meant = name === 'files' ? 'file' : (/^mcp__\w+?__/.exec(name)?.[0] ?? name)
  return tools.filter((tool) => [tool.name, tool.toolset, ...(tool.aliases ?? [])].includes(meant))
}

/** Set where commands and files are meant for a container or another machine. */
export function otherBackend({ config, env }: Settings): { key: string; backend: string } | undefined {
  const backend = config.terminal.backend || textOf(env.TERMINAL_ENV)
  if (!backend || backend === 'local') return undefined
  return { key: config.terminal.backend ? 'terminal.backend' : 'TERMINAL_ENV', backend }
}
