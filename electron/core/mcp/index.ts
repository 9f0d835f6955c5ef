export { McpClients, type ServerPlace } from './clients.ts'
export { consentTo, distrustServers, needsConsent, setConsent } from './consent.ts'
export { entriesFrom, type McpEntry } from './entries.ts'
export {
  definitionOf,
  lastListing,
  serverNamedBy,
  toolsIn,
  withinBudget,
  type Listing,
  type ServerTool,
} from './listing.ts'
export {
  addServers,
  allowServer,
  removeServer,
  serverStatuses,
  setServerEnabled,
  signInToServer,
  signOutOfServer,
  testServer,
  withdrawTool,
} from './manage.ts'
export { launchLine, offeredServers, serverNamed, serversOf, sourceName, type McpServer } from './servers.ts'
export type { Caller, McpConnection } from './connection.ts'
