// Hermes's names for a server's tools and its toolset.
import { isRecord, unfolded, type Json } from '#shared/lib'

export const portablePart = (name: string) => name.replace(/\W/g, '_')
export const mcpPrefix = (server: string) => `mcp__${portablePart(server)}__`
export const mcpToolset = (server: string) => `mcp-${server}`

export function splitMcpName(name: string): { server: string; tool: string } | undefined {
  const [, server, tool] = /^mcp__(\w+?)__(.+)$/.exec(name) ?? []
  return server && tool ? { server, tool } : undefined
}

/** The call that `tool_call` stands for. */
export function meantCall<Call extends { name: string; input: Record<string, Json> }>(call: Call): Call {
  const { name, arguments: given } = call.input
  if (call.name !== 'tool_call' || typeof name !== 'string' || !splitMcpName(name)) return call
  const input = unfolded(given || {})
  return isRecord(input) ? { ...call, name, input } : call
}
