// Which servers' tools a new prefix lists.
import {
  lastListing,
  McpClients,
  needsConsent,
  offeredServers,
  toolsIn,
  withinBudget,
  type Listing,
  type McpServer,
  type ServerPlace,
} from '#core/mcp'
import { attempt, problem, type Problem } from '#shared/problems'
import { SessionRuntime } from '../runtime.ts'
import { serverTool } from './tool.ts'

/** How long a server may keep the first message waiting, if its last list can stand in. */
const PATIENCE_MS = 3000
const BUILT_IN_MODEL_TOKENS = 1000

export interface Starting {
  runtime: SessionRuntime
  signal: AbortSignal
}

async function listingOf(
  place: ServerPlace,
  server: McpServer,
  warnings: Problem[],
  starting?: Starting,
): Promise<Listing | undefined> {
  if (await needsConsent(place.profile, server)) {
    if (starting) warnings.push(problem('mcpNeedsConsent', { name: server.name }))
    return undefined
  }
  const last = await lastListing(place.profile, server)
  if (!starting || server.lazy) return last
  const signal = last ? AbortSignal.any([starting.signal, AbortSignal.timeout(PATIENCE_MS)]) : starting.signal
  const connection = await attempt(() => starting.runtime.part(McpClients).connect(place, server, signal))
  if (!connection.ok && !signal.aborted) warnings.push(connection.problem)
  return connection.ok ? connection.value.listing : last
}

/** Without `starting`, no server is started, and each is taken as it last ran. */
export async function offerServers(place: ServerPlace, isBuiltIn: boolean, starting?: Starting) {
  const servers = offeredServers(place.settings)
  const warnings: Problem[] = []
  const listings = await Promise.all(servers.map((server) => listingOf(place, server, warnings, starting)))
  const known = servers.flatMap((server, at) =>
    listings[at] ? { server, tools: toolsIn(server, listings[at]) } : [],
  )
  const budget = Math.min(
    place.settings.config.talaria.mcp_tool_tokens,
    isBuiltIn ? BUILT_IN_MODEL_TOKENS : Infinity,
  )
  const listed = withinBudget(known, budget)
  const tools = new Map(
    listed.flatMap(({ server, tools: own }) =>
      own.map((tool) => [tool.name, serverTool(server, tool.name, tool)] as const),
    ),
  )
  const unlistedServers = servers
    .filter((server) => !listed.some((one) => one.server === server))
    .map(({ name }) => name)
  return { tools: [...tools.values()], unlistedServers, warnings }
}
