// The MCP servers that config.yaml names.
import { basename, sep } from 'node:path'
import { isOffered, isSecretName, serverFacts, type Settings } from '#core/config'
import { sha256, type Env } from '#core/platform'
import { textOf, valueAt } from '#shared/lib'
import type { ServerConfig } from '#shared/mcp'
import { failure } from '#shared/problems'

export interface McpServer extends ServerConfig {
  name: string
}

export const serversOf = ({ config }: Settings): McpServer[] =>
  Object.entries(config.mcp_servers).map(([name, written]) => ({ ...written, name }))

/** Those that a session with these settings may use. */
export const offeredServers = (settings: Settings) =>
  serversOf(settings).filter(({ name, enabled }) => enabled && isOffered(serverFacts(name), settings))

export function serverNamed(settings: Settings, name: string): McpServer {
  const found = serversOf(settings).find((server) => server.name === name)
  if (!found) throw failure('mcpUnknown', { name })
  return found
}

const quoted = (word: string) =>
  /^[\w@%+=:,./~-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
const withoutKeys = (pairs: Record<string, string>) =>
  Object.entries(pairs).map(([name, value]) => `${name}=${isSecretName(name) ? '…' : quoted(value)}`)

/** All that decides what is started or reached, as one line. A key is left out, so that it can be replaced. */
export function launchLine({ url, headers, command, args, env, cwd }: McpServer): string {
  if (url) return [url, ...withoutKeys(headers)].join(' ')
  return [
    ...(cwd ? ['cd', quoted(cwd), '&&'] : []),
    ...withoutKeys(env),
    ...[command, ...args].map(quoted),
  ].join(' ')
}

/** Consent and cached tools belong to this, and not to a name. */
export const serverFingerprint = (server: McpServer) => sha256(launchLine(server))

/** Fills in the variables that editors' files use. `${NAME}` is filled in when config.yaml is read. */
export function expanded(server: McpServer, { env }: Settings, userHome: string, folder: string): McpServer {
  const known: Env = {
    userHome,
    workspaceFolder: folder,
    workspaceFolderBasename: basename(folder),
    pathSeparator: sep,
    '/': sep,
  }
  const fill = (text: string) =>
    text.replace(
      /\$\{(env:)?([\w/]+)\}/g,
      (written, isVariable: string | undefined, name: string) =>
        textOf(valueAt(isVariable ? env : known, [name])) || written,
    )
  const filled = (pairs: Record<string, string>) =>
    Object.fromEntries(Object.entries(pairs).map(([name, value]) => [name, fill(value)]))
  const { command, args, cwd, url, headers } = server
  return {
    ...server,
    command: fill(command),
    args: args.map(fill),
    cwd: fill(cwd),
    url: fill(url),
    env: filled(server.env),
    headers: filled(headers),
  }
}

/** For a receipt's list of what a turn had read. */
export const sourceName = ({ name }: McpServer) => `${name} (MCP)`
