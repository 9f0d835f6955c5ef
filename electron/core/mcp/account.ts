import type { Account, SignIns } from '#core/config'
import type { McpServer } from './servers.ts'

export const accountName = ({ name }: McpServer) => `mcp:${name}`

/** A token is never sent to another address that has taken the server's name. */
export const accountIn = (accounts: SignIns['accounts'], server: McpServer): Account => {
  const account = accounts[accountName(server)]
  return account && account.url === server.url ? account : {}
}
