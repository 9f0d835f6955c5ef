import { join } from 'node:path'
import { projectDir } from './scratch.ts'

/** An entry for one of the protocol's reference servers. */
export const referenceServer = (name, ...args) => ({
  command: process.execPath,
  args: [join(projectDir, 'node_modules/@modelcontextprotocol', `server-${name}`, 'dist/index.js'), ...args],
})

/** An entry for a server whose tools are named in the home's `tools.txt`. */
export const testServer = (home, more = {}) => ({
  command: process.execPath,
  args: [join(projectDir, 'testing/mcp-server.js'), home.path('tools.txt')],
  ...more,
})

export const serversConfig = (servers) => `mcp_servers: ${JSON.stringify(servers)}\n`
export const startedPids = (home) =>
  home.has('tools.txt.starts') ? home.read('tools.txt.starts').trim().split('\n').map(Number) : []
