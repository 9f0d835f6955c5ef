// How a server is started or reached.
import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createSecureContext, getCACertificates } from 'node:tls'
import {
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type AuthProvider,
  type Transport,
} from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import type { Profile } from '#core/config'
import { searchPath } from '#core/permissions'
import { CappedText, exists, expandPath, GRACE_MS, ProcessTree, systemFetch } from '#core/platform'
import { switchOf, textOf } from '#shared/lib'
import { failure, logged } from '#shared/problems'
import type { McpServer } from './servers.ts'

/** A server gets no other variable, unless its entry gives it. The SDK adds those that Windows needs. */
const INHERITED = /^(PATH|HOME|USER|LOGNAME|LANG|LC_ALL|TERM|SHELL|TMPDIR|XDG_\w+)$/
const MAX_MESSAGE_BYTES = 64 * 2 ** 20

export interface Link extends AsyncDisposable {
  transport: Transport
  /** The end of what a program has written to its error stream. */
  complaints?: CappedText
}

const placeOf = ({ host, dir }: Profile, path: string) =>
  resolve(dir, expandPath(path, {}, host.userHome, host.platform))

export async function programLink({ host }: Profile, server: McpServer, folder: string): Promise<Link> {
  const inHome = (path: string) => expandPath(path, {}, host.userHome, host.platform)
  const inherited = Object.entries(host.env).flatMap(([name, value]) =>
    value && INHERITED.test(name) ? [[name, value]] : [],
  )
  const path = host.platform === 'win32' ? undefined : await searchPath(host, host.env)
  const tree = new ProcessTree()
  const complaints = new CappedText({ head: 0, tail: 600 })
  class Tethered extends StdioClientTransport {
    override async start(): Promise<void> {
      await super.start()
      tree.pid = this.pid ?? undefined
      tree.tether()
    }
  }
  const transport = new Tethered({
    command: inHome(server.command),
    args: server.args,
    cwd: server.cwd ? resolve(folder, inHome(server.cwd)) : (await exists(folder)) ? folder : host.userHome,
    env: {
      ...Object.fromEntries(inherited),
      ...(path && { PATH: path }),
      ...server.env,
      ...tree.variables,
      TALARIA_AGENT: '1',
    },
    stderr: 'pipe',
    maxBufferSize: MAX_MESSAGE_BYTES,
  })
  transport.stderr?.on('data', (bytes: Buffer) => complaints.add(bytes.toString()))
  return {
    transport,
    complaints,
    async [Symbol.asyncDispose]() {
      // Killed first, while its children can still be traced to it.
      await tree.kill()
      tree[Symbol.dispose]()
      await transport.close()
    },
  }
}

async function securedFetch(
  profile: Profile,
  { ssl_verify, client_cert, client_key }: McpServer,
): Promise<typeof fetch> {
  const verifies = switchOf(ssl_verify ?? true)
  if (verifies && client_cert.length === 0) return profile.host.fetch
  const read = (path: string) => readFile(placeOf(profile, path))
  const [cert, key = client_key || cert, passphrase] = client_cert
  const secureContext = createSecureContext({
    ca:
      verifies === undefined
        ? await read(textOf(ssl_verify))
        : [...getCACertificates('default'), ...getCACertificates('system')],
    ...(cert && key && { cert: await read(cert), key: await read(key), passphrase }),
  })
  return systemFetch(profile.host.env, { secureContext, rejectUnauthorized: verifies !== false })
}

/** The SDK reads an OAuth error only from the global kind of `Response`. */
export async function fetchFor(profile: Profile, server: McpServer): Promise<typeof fetch> {
  const send = await securedFetch(profile, server)
  return async (input, init) => {
    const response = await send(input, init)
    const { body, status, statusText, headers } = response
    return response.ok ? response : new Response(body, { status, statusText, headers: [...headers] })
  }
}

export async function addressLink(profile: Profile, server: McpServer, signIn: AuthProvider): Promise<Link> {
  const { headers } = server
  const url = URL.parse(server.url)
  if (!url || !/^https?:$/.test(url.protocol)) throw failure('mcpIncomplete', { name: server.name })
  const hasKey = Object.keys(headers).some((name) => name.toLowerCase() === 'authorization')
  const options = {
    requestInit: { headers },
    fetch: await fetchFor(profile, server),
    authProvider: hasKey ? undefined : signIn,
  }
  if (server.transport === 'sse') {
    // oxlint-disable-next-line typescript/no-deprecated -- the protocol is old, but this is the only way to servers that speak it
    const transport = new SSEClientTransport(url, options)
    return { transport, [Symbol.asyncDispose]: () => transport.close() }
  }
  const transport = new StreamableHTTPClientTransport(url, { ...options, onInsufficientScope: 'throw' })
  return {
    transport,
    async [Symbol.asyncDispose]() {
      await Promise.race([
        transport.terminateSession().catch(logged('ending an MCP session')),
        sleep(GRACE_MS, undefined, { ref: false }),
      ])
      await transport.close()
    },
  }
}
