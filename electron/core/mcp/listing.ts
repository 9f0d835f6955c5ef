// A server's tools as the model is offered them, and the copy that stands in while the server is not running.
import { join } from 'node:path'
import { z } from 'zod'
import type { Profile } from '#core/config'
import { userFolder, globMatcher, readText, sha256, writeAtomically } from '#core/platform'
import type { ToolDefinition } from '#shared/chat'
import { compareText, estimateTokens, parseJson, truncate, type Json } from '#shared/lib'
import { mcpPrefix, portablePart } from '#shared/mcp'
import { logged } from '#shared/problems'
import { serverFingerprint, type McpServer } from './servers.ts'

const LONGEST_NAME = 64
const KEPT_OF_LONG_NAME = 55
const MAX_DESCRIPTION = 4000

const listing = z.object({
  tools: z.array(
    z.object({
      name: z.string(),
      description: z.string().optional(),
      inputSchema: z.record(z.string(), z.json()),
      annotations: z
        .object({ readOnlyHint: z.boolean().optional(), destructiveHint: z.boolean().optional() })
        .optional(),
    }),
  ),
  resources: z.boolean(),
  prompts: z.boolean(),
})
export type Listing = z.output<typeof listing>
export const asListing = (given: unknown) => listing.parse(given)

export interface ServerTool extends ToolDefinition {
  /** The server's own name for it. */
  original: string
  /** Set for the tools through which its resources and prompts are reached. */
  isAdded?: boolean
  isReadOnly: boolean
  isDestructive: boolean
}

const takes = (properties: Record<string, Json>, ...required: string[]) => ({ properties, required })
const ADDED = {
  resources: [
    { name: 'list_resources', description: "List this server's resources.", inputSchema: {} },
    {
      name: 'read_resource',
      description: 'Read one of its resources.',
      inputSchema: takes({ uri: { type: 'string' } }, 'uri'),
    },
  ],
  prompts: [
    { name: 'list_prompts', description: "List this server's prompts.", inputSchema: {} },
    {
      name: 'get_prompt',
      description: 'Get one of its prompts.',
      inputSchema: takes({ name: { type: 'string' }, arguments: { type: 'object', properties: {} } }, 'name'),
    },
  ],
}

function fullName(server: string, tool: string): string {
  const name = mcpPrefix(server) + portablePart(tool)
  return name.length > LONGEST_NAME ? `${name.slice(0, KEPT_OF_LONG_NAME)}_${sha256(name).slice(0, 8)}` : name
}

/** The server that a tool's name points to. */
export const serverNamedBy = (servers: McpServer[], tool: string) =>
  servers
    .toSorted((a, b) => b.name.length - a.name.length)
    .find(({ name }) => tool.startsWith(mcpPrefix(name).slice(0, KEPT_OF_LONG_NAME)))

/** In the order of their names, so that a server which shuffles them does not cost the cache. */
export function toolsIn(server: McpServer, given: Listing): ServerTool[] {
  const { include, exclude } = server.tools
  const among = (globs: string[], name: string) => globs.some((glob) => globMatcher(glob)(name))
  const own = given.tools.filter(({ name }) =>
    include.length > 0 ? among(include, name) : !among(exclude, name),
  )
  const added = (['resources', 'prompts'] as const).flatMap((kind) =>
    given[kind] && server.tools[kind] ? ADDED[kind] : [],
  )
  const all: (Listing['tools'][number] & { isAdded?: boolean })[] = [
    ...added.map((tool) => ({ ...tool, isAdded: true, annotations: { readOnlyHint: true } })),
    ...own,
  ]
  const tools = all.map(
    ({
      name,
      description = '',
      inputSchema: { $schema: _, ...schema },
      annotations,
      isAdded,
    }): ServerTool => ({
      name: fullName(server.name, name),
      original: name,
      description: truncate(description, MAX_DESCRIPTION).toWellFormed() || name,
      parameters: { properties: {}, ...schema, type: 'object' },
      isAdded,
      isReadOnly: annotations?.readOnlyHint === true,
      isDestructive: annotations?.destructiveHint === true,
    }),
  )
  return [...new Map(tools.map((tool) => [tool.name, tool])).values()].toSorted((a, b) =>
    compareText(a.name, b.name),
  )
}

export const definitionOf = ({ name, description, parameters }: ServerTool): ToolDefinition => ({
  name,
  description,
  parameters,
})
export const toolTokens = (tools: ServerTool[]) => estimateTokens(JSON.stringify(tools.map(definitionOf)))

/** The servers whose tools fit a prefix, taking the smallest first. */
export function withinBudget<Known extends { tools: ServerTool[] }>(known: Known[], tokens: number): Known[] {
  let room = tokens
  const fitting = known
    .toSorted((a, b) => toolTokens(a.tools) - toolTokens(b.tools))
    .filter(({ tools }) => (room -= toolTokens(tools)) >= 0)
  return known.filter((one) => fitting.includes(one))
}

// Two profiles may reach one address as different users, who are offered different tools.
const cachePath = ({ host, dir }: Profile, server: McpServer) =>
  join(userFolder(host, 'cache'), 'mcp', `${sha256(dir + serverFingerprint(server))}.json`)

export async function lastListing(profile: Profile, server: McpServer): Promise<Listing | undefined> {
  const file = await readText(cachePath(profile, server)).catch(logged("reading a server's last tools"))
  return listing.safeParse(parseJson(file?.text ?? '')).data
}

export const keepListing = (profile: Profile, server: McpServer, given: Listing) =>
  writeAtomically(cachePath(profile, server), JSON.stringify(given), { mode: 0o600 }).catch(
    logged("keeping a server's tools"),
  )
