// How the model reaches the MCP tools that its prefix does not list.
import { z } from 'zod'
import {
  definitionOf,
  lastListing,
  needsConsent,
  offeredServers,
  serverNamed,
  sourceName,
  toolsIn,
  type ServerTool,
} from '#core/mcp'
import { fold } from '#shared/lib'
import { attempt, explain, failure } from '#shared/problems'
import { reach } from '../mcp/call.ts'
import { defineTool } from '../tool.ts'

const MOST_SHOWN = 5
const MOST_NAMED = 200

const searchInput = (server: z.ZodType<string>) =>
  z.object({ query: z.string().nullish(), server: server.nullish() })
const callInput = z.object({ name: z.string(), arguments: z.string().describe('A JSON object.') })

function scoreOf(words: string[], { original, description }: ServerTool, server: string): number {
  const [name, about] = [fold(`${server} ${original}`), fold(description)]
  return words.reduce(
    (score, word) => score + (name.includes(word) ? 3 : 0) + (about.includes(word) ? 1 : 0),
    0,
  )
}

export const toolSearchTool = defineTool({
  name: 'tool_search',
  toolset: 'mcp',
  effects: ['mcp'],
  description:
    "Find the tools of the user's MCP servers that are not listed here. It gives their arguments; call one with tool_call.",
  input: searchInput(z.string()),
  offer: ({ unlistedServers }) =>
    unlistedServers.length > 0 ? searchInput(z.enum(unlistedServers)) : undefined,

  async run({ query, server: wanted }, context) {
    const { profile, settings } = context
    if (wanted) serverNamed(settings, wanted)
    const words = fold(query ?? '').match(/[\p{L}\p{N}]{2,}/gu) ?? []
    const unavailable: string[] = []
    const found: { tool: ServerTool; score: number }[] = []
    const sources = new Set<string>()
    for (const server of offeredServers(settings).filter(({ name }) => name === (wanted || name))) {
      const last = !wanted && !(await needsConsent(profile, server)) && (await lastListing(profile, server))
      const listing = await attempt(
        async () => last || (await reach(context, server)).list({ signal: context.signal }),
      )
      if (!listing.ok) unavailable.push(`${server.name}: ${explain(listing.problem)}`)
      else
        found.push(
          ...toolsIn(server, listing.value).map((tool) => ({
            tool,
            score: scoreOf(words, tool, server.name),
          })),
        )
      if (listing.ok) sources.add(sourceName(server))
    }
    const ranked = found.toSorted((a, b) => b.score - a.score)
    const best = ranked
      .filter(({ score }) => score > 0)
      .slice(0, MOST_SHOWN)
      .map(({ tool }) => definitionOf(tool))
    const others = ranked.slice(best.length, MOST_NAMED).map(({ tool }) => tool.name)
    return {
      content: {
        success: true,
        tools: best,
        other_tools: others,
        ...(unavailable.length > 0 && { unavailable }),
      },
      details: {
        printed: { kind: 'text', text: best.map(({ name }) => name).join('\n') },
        note: unavailable.join('\n') || undefined,
        sources: [...sources],
      },
    }
  },
})

/** A call that names a server's tool is run as that tool, and never gets here. */
export const toolCallTool = defineTool({
  name: 'tool_call',
  toolset: 'mcp',
  effects: ['mcp'],
  description: 'Call a tool that tool_search found.',
  input: z.unknown(),
  offer: ({ unlistedServers }) => (unlistedServers.length > 0 ? callInput : undefined),
  run: () => Promise.reject(failure('toolCallMisformed')),
})
