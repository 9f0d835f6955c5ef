// Requests as other programs on this machine make them: through its proxy, trusting its certificates.
import { readFile } from 'node:fs/promises'
import type { ConnectionOptions as TlsOptions, SecureContext } from 'node:tls'
import type { Dispatcher } from 'undici'
import type { Env } from './env.ts'
import { ifAbsent } from './files/errors.ts'

const hostOf = (url: string) => URL.parse(url)?.hostname ?? ''

export const urlOf = (input: string | URL | Request) =>
  typeof input === 'string' ? input : 'url' in input ? input.url : input.href

/** An http or https URL without credentials or a query, either of which may hold a secret. */
export function plainHttpUrl(text: string): URL | undefined {
  const url = URL.parse(text)
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search
    ? url
    : undefined
}

export const isLoopback = (url: string) =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostOf(url))

/** On this machine or a private network. */
export function isNearby(url: string): boolean {
  const host = hostOf(url)
  const isPrivate =
    /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|^\[f[cd]\w\w:/
  return isLoopback(url) || isPrivate.test(host) || /^[\w-]+$|\.(local|lan|internal|ts\.net)$/.test(host)
}

const variable = (env: Env, name: string) => (env[name.toLowerCase()] || env[name] || '').trim()

/** The proxy that the environment names for this address, before NO_PROXY is considered. */
export function proxyFor(url: string, env: Env): string {
  if (isLoopback(url)) return ''
  const names = [...(url.startsWith('https:') ? ['HTTPS_PROXY'] : []), 'HTTP_PROXY', 'ALL_PROXY']
  const proxy = names.map((name) => variable(env, name)).find(Boolean) ?? ''
  return !proxy || proxy.includes('://') ? proxy : `http://${proxy}`
}

/** Parsing every certificate is slow, so it is done once, and not for plain HTTP. */
async function trustedBy(env: Env): Promise<SecureContext> {
  const { createSecureContext, getCACertificates } = await import('node:tls')
  const bundle = env.SSL_CERT_FILE ? await readFile(env.SSL_CERT_FILE, 'utf8').catch(ifAbsent([])) : []
  return createSecureContext({
    ca: [getCACertificates('default'), getCACertificates('system'), bundle].flat(),
  })
}

async function dispatcherFor(
  env: Env,
  proxy: string,
  secureContext?: SecureContext,
  own?: ConnectionOptions,
): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici')
  const tls = secureContext && { secureContext }
  // The address is not quoted, as it may hold a password.
  if (proxy && !URL.canParse(proxy)) throw new Error('HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an address')
  return new EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: proxy,
    noProxy: variable(env, 'NO_PROXY'),
    connect: { ...tls, ...own },
    requestTls: { ...tls, ...own },
    proxyTls: tls,
    // Many proxies open tunnels to port 443 only.
    proxyTunnel: false,
    // The caller decides how long a model may be silent.
    headersTimeout: 0,
    bodyTimeout: 0,
  })
}

/** For the connection to the server itself, and not to a proxy. */
export type ConnectionOptions = Pick<TlsOptions, 'lookup' | 'secureContext' | 'rejectUnauthorized'>

export async function resolveName(name: string): Promise<string[]> {
  const { lookup } = await import('node:dns/promises')
  return (await lookup(name, { all: true })).map(({ address }) => address)
}

/** Nothing is loaded until the first request. */
export function systemFetch(env: Env, connection?: ConnectionOptions): typeof fetch {
  const dispatchers = new Map<string, Promise<Dispatcher>>()
  let trusted: Promise<SecureContext> | undefined
  return async (input, init) => {
    const url = urlOf(input)
    const proxy = proxyFor(url, env)
    const isSecure = url.startsWith('https:') || proxy.startsWith('https:')
    const secureContext = isSecure ? await (trusted ??= trustedBy(env)) : undefined
    const route = `${isSecure} ${proxy}`
    const dispatcher = dispatchers.get(route) ?? dispatcherFor(env, proxy, secureContext, connection)
    dispatchers.set(route, dispatcher)
    const [undici, ready] = await Promise.all([import('undici'), dispatcher])
    // Node's types describe its own copy of undici, which is another version of the same interface.
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    const send = undici.fetch as unknown as (url: string, init: object) => Promise<Response>
    return send(url, { ...init, headers: [...new Headers(init?.headers)], dispatcher: ready })
  }
}

/** The providers' SDKs name the global `Headers`, which would load Node's own copy of undici beside this one. */
export const installFetchClasses = async () => (await import('undici')).install()

/** Stops reading just past `limit` bytes, so that the caller can tell that there were more. */
export async function readCapped(body: AsyncIterable<Uint8Array> | null | undefined, limit: number) {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body ?? []) {
    chunks.push(chunk)
    size += chunk.length
    if (size > limit) break
  }
  return Buffer.concat(chunks)
}
