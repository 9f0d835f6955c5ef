// Which server to call, and with which key. A key goes only to the address that it was stored for.
import { failure, Failure } from '#shared/problem.ts'
import { CUSTOM, findProvider, PROVIDERS, type Protocol, type Provider } from '#shared/providers.ts'
import { isRecord, textOf, valueAt } from '#shared/values.ts'
import { countOf } from '../home/config-defaults.ts'
import type { Env } from '../home/locate.ts'
import type { Settings } from '../home/settings.ts'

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

export interface Endpoint {
  provider: Provider
  protocol: Protocol
  baseUrl: string
  model: string
  key?: Key
  headers: Record<string, string>
  maxTokens?: number
  contextLength?: number
}

const PROTOCOLS: Record<string, Protocol> = { chat_completions: 'openai', anthropic_messages: 'anthropic' }

export const originOf = (url: string) => URL.parse(url)?.origin

/** The hosted provider that an address belongs to. */
export function ownerOf(url: string): Provider | undefined {
  return PROVIDERS.find(({ local, baseUrl }) => !local && originOf(baseUrl) === originOf(url))
}

/** A variable that is not set stays as written, and is no key. */
const keyText = (written: unknown) => textOf(written).replace(/^\$\{\w+\}$/, '')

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

  const pick = (name: string, server: Parameters<typeof autoProvider>[0]) =>
    name === 'auto' ? autoProvider(server, env) : findProvider(name)
  const asked =
    overrides.provider?.toLowerCase() ??
    (overrides.baseUrl ? (ownerOf(overrides.baseUrl)?.id ?? 'auto') : config.provider)
  const provider = pick(asked, overrides.baseUrl ? { baseUrl: overrides.baseUrl } : config)
  if (!provider)
    throw asked === 'auto' ? failure('noModel') : failure('providerUnsupported', { provider: asked })

  // The configured address, key and headers belong together, and to the configured provider. An address
  // of another hosted provider is a leftover from before a switch.
  const owner = ownerOf(config.baseUrl)
  const configured = config.provider === 'auto' && owner ? owner : pick(config.provider, config)
  const isLeftover = owner !== undefined && owner !== provider && provider !== CUSTOM
  const own = !overrides.baseUrl && configured === provider && !isLeftover ? config : undefined

  const address = overrides.baseUrl || own?.baseUrl || addressOf(provider, env)
  if (!address) throw failure('urlMissing')
  const baseUrl = cleanUrl(address)

  const protocol = own?.apiMode ? PROTOCOLS[own.apiMode] : (ownerOf(baseUrl) ?? provider).protocol
  if (!protocol) throw failure('apiModeUnsupported', { mode: config.apiMode })

  let key: Key | undefined
  if (overrides.baseUrl) key = ownerOf(baseUrl) && keyFor(baseUrl, env)
  // Under `auto` without an address, nothing says whose key this is.
  else if (own?.apiKey && (own.baseUrl || own.provider !== 'auto'))
    key = { name: 'model.api_key', value: own.apiKey }
  else key = keyOf(provider, env) ?? keyFor(baseUrl, env)

  const model = overrides.model ?? config.model
  const isConfiguredModel = configured === provider && model === config.model
  return {
    provider,
    protocol,
    baseUrl,
    model,
    key,
    headers: Object.fromEntries(
      Object.entries(own?.headers ?? {}).map(([name, value]) => [name, textOf(value)]),
    ),
    ...(isConfiguredModel && { maxTokens: config.maxTokens, contextLength: config.contextLength }),
  }
}

export function assertKeyUsable({ baseUrl, key }: Endpoint): void {
  const owner = ownerOf(baseUrl)
  if (owner && !key) throw failure('keyMissing', { provider: owner.name, name: owner.keyNames[0] ?? '' })
  if (key && /[^ -~]/.test(key.value)) throw failure('keyMalformed', { name: key.name })
}

export function usableEndpoint(settings: Settings, overrides?: ModelOverrides): Endpoint {
  const endpoint = resolveEndpoint(settings, overrides)
  assertKeyUsable(endpoint)
  if (!endpoint.model) throw failure('modelUnnamed', { provider: endpoint.provider.name })
  return endpoint
}
