export { MCP_CALLS } from './calls.ts'
export { mcpPrefix, mcpToolset, meantCall, portablePart, splitMcpName } from './names.ts'
export { MCP_SETTINGS, OWN_MCP_SETTINGS, type ServerConfig } from './settings.ts'
export type { ServerStatus } from './types.ts'
