// A server's tools as Talaria's own. Each is looked up again when it is called, since a server's list can change.
import { z } from 'zod'
import type { Settings } from '#core/config'
import { serverNamedBy, serversOf, type McpServer, type ServerTool } from '#core/mcp'
import { mcpToolset } from '#shared/mcp'
import { defineTool, type Tool } from '../tool.ts'
import { callServerTool } from './call.ts'

const input = z.record(z.string(), z.unknown())

export function serverTool(server: McpServer, name: string, known?: ServerTool): Tool {
  return defineTool({
    name,
    toolset: mcpToolset(server.name),
    effects: ['mcp'],
    description: known?.description ?? '',
    parameters: known?.parameters,
    isReadOnly: known?.isReadOnly,
    input,
    run: (given, context) => callServerTool(context, server.name, name, given),
  })
}

/** For a tool that the session has not been given a list of, as after a restart. */
export function unlistedTool(settings: Settings, name: string): Tool | undefined {
  const server = serverNamedBy(serversOf(settings), name)
  return server && serverTool(server, name)
}
