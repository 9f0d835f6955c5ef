import { z } from 'zod'
import { call, name, profile, text } from '#shared/lib/call.ts'
import type { Problem } from '#shared/problems'
import { SEARCH_SERVICES, type SearchServiceId } from '#shared/tools'
import type { ServerStatus } from './types.ts'

const server = { ...profile, name }

export const MCP_CALLS = {
  'mcp.list': call<ServerStatus[]>()(profile),
  /** `given` is a command, an address, or pasted JSON, which names its servers itself. Resolves to their names. */
  'mcp.add': call<string[]>()({ ...profile, name: text, given: text }),
  'mcp.remove': call()(server),
  'mcp.setEnabled': call()({ ...server, enabled: z.boolean() }),
  /** `target` is what the user was shown. */
  'mcp.allow': call()({ ...server, target: text }),
  'mcp.withdrawTool': call()({ ...server, tool: name }),
  'mcp.test': call()(server),
  'mcp.signIn': call()(server),
  'mcp.cancelSignIn': call()(server),
  'mcp.signOut': call()(server),
  'web.search': call<{ service?: SearchServiceId; problem?: Problem }>()(profile),
  'web.setUpSearch': call()({
    ...profile,
    service: z.enum(SEARCH_SERVICES.map(({ id }) => id)),
    value: text.trim().min(1),
  }),
}
