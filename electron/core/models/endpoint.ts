// Which server to call, and with which key. A key goes only to the address that it was stored for.
import { failure, Failure } from '#shared/problem.ts'
import {
  BUILT_IN,
  CUSTOM,
  findProvider,
  PROVIDERS,
  UNUSABLE_PROVIDERS,
  type Protocol,
  type Provider,
} from '#shared/providers.ts'
import { isRecord, textOf, valueAt } from '#shared/values.ts'
import { countOf } from '../home/config-defaults.ts'
import type { Env } from '../home/locate.ts'
import type { Settings } from '../home/settings.ts'
import { localOptions, type LocalOptions } from '../local/options.ts'
import { findServer, namedServers, type NamedServer } from './named-servers.ts'
import { tuningOf, type Tuning } from './tuning.ts'

/** From the command line. */
export interface ModelOverrides {
  model?: string
  provider?: string
  baseUrl?: string
}

export interface Key {
  /** The variable or setting that it came from. */
  name: string
  value: string
}

export interface Endpoint extends Tuning {
  provider: Provider
  protocol: Protocol
  baseUrl: string
  model: string
  key?: Key
  headers: Record<string, string>
  /** The entry in config.yaml that describes this server. */
  server?: NamedServer
  /** For the built-in model. */
  local?: LocalOptions
}

const PROTOCOLS = new Map<string, Protocol>([
  ['chat_completions', 'openai'],
  ['openai_chat', 'openai'],
  ['anthropic_messages', 'anthropic'],
])

export const originOf = (url: string) => URL.parse(url)?.origin

/** The hosted provider that an address belongs to. Where two share a host, the path decides. */
export function ownerOf(url: string): Provider | undefined {
  const origin = originOf(url)
  const owners = PROVIDERS.filter(({ local, baseUrl }) => !local && origin && originOf(baseUrl) === origin)
  return owners.find(({ baseUrl }) => url.startsWith(baseUrl)) ?? owners[0]
}

/** Several providers offer a second protocol under another path. */
function protocolAt(url: string, provider: Provider): Protocol {
  if (/[^/]\/anthropic(\/v1)?$|^https:\/\/api\.kimi\.com\/coding/.test(url)) return 'anthropic'
  const owner = ownerOf(url)
  if (url.endsWith('/openai') || owner?.baseUrl.endsWith('/anthropic')) return 'openai'
  return (owner ?? provider).protocol
}

export function unknownProvider(name: string): Failure {
  const known = UNUSABLE_PROVIDERS.find(({ ids }) => ids.some((id) => id === name))
  return known
    ? failure(known.reason, { provider: known.name })
    : failure('providerUnsupported', { provider: name })
}

/** A variable that is not set stays as written, and is no key. */
export const keyText = (written: unknown) => textOf(written).replace(/^\$\{\w+\}$/, '')

export function keyOf({ keyNames }: Provider, env: Env): Key | undefined {
  return keyNames.map((name) => ({ name, value: keyText(env[name]) })).find(({ value }) => value)
}

export function addressOf({ urlName, baseUrl }: Provider, env: Env): string {
  return (urlName && env[urlName]?.trim()) || baseUrl
}

/** The key of whichever provider lives at an address, by default or by its `…_BASE_URL`. */
function keyFor(url: string, env: Env): Key | undefined {
  return PROVIDERS.filter(
    (provider) => originOf(addressOf(provider, env)) === originOf(url) || ownerOf(url) === provider,
  )
    .map((provider) => keyOf(provider, env))
    .find(Boolean)
}

export function hasOwnModel(values: unknown): boolean {
  const own = valueAt(values, ['talaria', 'model'])
  return isRecord(own) ? Object.keys(own).length > 0 : textOf(own) !== ''
}

/** `talaria.model` stands in for `model`, which may be a bare name. */
function modelBlock(values: unknown) {
  const own = hasOwnModel(values)
  const written = valueAt(values, own ? ['talaria', 'model'] : ['model'])
  const block = isRecord(written) ? written : { default: written }
  const legacy = (key: string) => (own ? undefined : valueAt(values, [key]))
  return {
    model: textOf(block.default) || textOf(block.model) || textOf(block.name),
    provider: (textOf(block.provider) || textOf(legacy('provider'))).toLowerCase() || 'auto',
    baseUrl: textOf(block.base_url) || textOf(block.api_base) || textOf(legacy('base_url')),
    apiMode: textOf(block.api_mode),
    apiKey: keyText(block.api_key),
    headers: isRecord(block.default_headers) ? block.default_headers : {},
    maxTokens: countOf(block.max_tokens),
    contextLength: countOf(block.context_length ?? legacy('context_length')),
    staleSeconds: block.stale_timeout_seconds,
  }
}

export const modelNameOf = (settings: Settings) => modelBlock(settings.values).model

/** What `auto` means: the server at the address, or else the first provider with a key. */
function autoProvider({ baseUrl, apiKey }: { baseUrl: string; apiKey?: string }, env: Env) {
  const owner = ownerOf(baseUrl)
  if (baseUrl && !owner) return CUSTOM
  if (owner && (apiKey || keyOf(owner, env))) return owner
  return PROVIDERS.find((provider) => !provider.local && keyOf(provider, env)) ?? owner
}

export function cleanUrl(url: string): string {
  const parsed = URL.parse(url)
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password || parsed.search) {
    // Either part may hold a secret.
    throw failure('urlInvalid', { url: url.replace(/^(\w+:\/\/)?.*@/, '$1…@').replace(/\?.*/, '?…') })
  }
  return url
    .trim()
    .replace(/\/+$/, '')
    .replace(/\/chat\/completions$/, '')
}

/** Where requests would go. The model's name and the key may still be missing: see `usableEndpoint`. */
export function resolveEndpoint(settings: Settings, overrides: ModelOverrides = {}): Endpoint {
  // Guessing at a config that does not parse could send the conversation to a provider not of the user's choice.
  if (settings.broken && !overrides.provider && !overrides.baseUrl) throw new Failure(settings.broken)
  const { env } = settings
  const config = modelBlock(settings.values)
  const servers = namedServers(settings.values)

  const pick = (name: string, server: Parameters<typeof autoProvider>[0]) =>
    name === 'auto' ? autoProvider(server, env) : (findServer(servers, name)?.provider ?? findProvider(name))
  const asked =
    overrides.provider?.toLowerCase() ??
    (overrides.baseUrl ? (ownerOf(overrides.baseUrl)?.id ?? 'auto') : config.provider)
  const provider = pick(asked, overrides.baseUrl ? { baseUrl: overrides.baseUrl } : config)
  if (!provider) throw asked === 'auto' ? failure('noModel') : unknownProvider(asked)
  if (provider === BUILT_IN) return builtInEndpoint(settings, config, overrides)
  const named = servers.find((server) => server.provider === provider)

  // The configured address, key and headers belong together, and to the configured provider. An address
  // of another hosted provider is a leftover from before a switch, as is any but a named server's own.
  const owner = ownerOf(config.baseUrl)
  const configured = config.provider === 'auto' && owner ? owner : pick(config.provider, config)
  const isLeftover = named
    ? !isSameAddress(config.baseUrl, provider.baseUrl)
    : owner !== undefined && owner !== provider && provider !== CUSTOM
  const own = !overrides.baseUrl && configured === provider && !isLeftover ? config : undefined

  const address = overrides.baseUrl || own?.baseUrl || addressOf(provider, env)
  if (!address) throw failure('urlMissing')
  const baseUrl = cleanUrl(address)
  // Hermes also saves a named server as plain `custom` with that server's address.
  const atAddress = servers.find(
    (entry) => provider === CUSTOM && isSameAddress(entry.provider.baseUrl, baseUrl),
  )
  const server = overrides.baseUrl ? undefined : (named ?? atAddress)

  const mode = server?.apiMode || own?.apiMode
  const protocol = mode ? PROTOCOLS.get(mode) : protocolAt(baseUrl, provider)
  if (!protocol) throw failure('apiModeUnsupported', { mode: mode ?? '' })

  let key: Key | undefined
  if (overrides.baseUrl) key = ownerOf(baseUrl) && keyFor(baseUrl, env)
  // Under `auto` without an address, nothing says whose key this is.
  else if (own?.apiKey && (own.baseUrl || own.provider !== 'auto'))
    key = { name: 'model.api_key', value: own.apiKey }
  else key = (server ? serverKey(server, env) : keyOf(provider, env)) ?? keyFor(baseUrl, env)
  if (named && server) key = serverKey(server, env) ?? key

  const model =
    overrides.model ??
    (configured === provider
      ? config.model || server?.model
      : server?.model || (configured === BUILT_IN ? '' : config.model)) ??
    ''
  const isConfiguredModel = configured === provider && model === config.model
  const tuning = tuningOf(
    settings,
    server?.entry ?? valueAt(settings.values, ['providers', provider.id]),
    model,
    own?.staleSeconds,
  )
  return {
    ...tuning,
    provider,
    // Hermes files Gemini's own protocol under chat_completions.
    protocol: protocol === 'openai' && protocolAt(baseUrl, provider) === 'gemini' ? 'gemini' : protocol,
    baseUrl,
    model,
    key,
    server,
    headers: Object.fromEntries(
      Object.entries({ ...own?.headers, ...server?.headers }).map(([name, value]) => [name, textOf(value)]),
    ),
    maxTokens: (isConfiguredModel && config.maxTokens) || tuning.maxTokens,
    contextLength: (isConfiguredModel && config.contextLength) || tuning.contextLength,
  }
}

function builtInEndpoint(
  settings: Settings,
  config: ReturnType<typeof modelBlock>,
  overrides: ModelOverrides,
): Endpoint {
  const own = config.provider === BUILT_IN.id ? config : undefined
  return {
    provider: BUILT_IN,
    protocol: 'builtin',
    baseUrl: '',
    model: overrides.model ?? own?.model ?? '',
    headers: {},
    // What crashed it once would do so again.
    attempts: 1,
    maxTokens: own?.maxTokens,
    contextLength: own?.contextLength,
    local: localOptions(settings.values),
  }
}

const isSameAddress = (one: string, other: string) => one.replace(/\/+$/, '') === other.replace(/\/+$/, '')

function serverKey({ provider, apiKey, setting }: NamedServer, env: Env): Key | undefined {
  return keyOf(provider, env) ?? (keyText(apiKey) ? { name: `${setting}.api_key`, value: apiKey } : undefined)
}

export function assertKeyUsable({ baseUrl, key, server }: Endpoint): void {
  const owner = server?.provider.keyNames.length ? server.provider : ownerOf(baseUrl)
  if (owner && !key) throw failure('keyMissing', { provider: owner.name, name: owner.keyNames[0] ?? '' })
  if (key && /[^ -~]/.test(key.value)) throw failure('keyMalformed', { name: key.name })
}

export function usableEndpoint(settings: Settings, overrides?: ModelOverrides): Endpoint {
  const endpoint = resolveEndpoint(settings, overrides)
  assertKeyUsable(endpoint)
  if (!endpoint.model) throw failure('modelUnnamed', { provider: endpoint.provider.name })
  return endpoint
}
