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

function keyOf({ keyNames }: Provider, env: Env): Key | undefined {
  return keyNames.map((name) => ({ name, value: env[name]?.trim() ?? '' })).find(({ value }) => value)
}

function addressOf({ urlName, baseUrl }: Provider, env: Env): string {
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

/** `talaria.model` stands in for `model`, which may be a bare name. */
function modelBlock(values: unknown) {
  const own = valueAt(values, ['talaria', 'model'])
  const written = own ?? valueAt(values, ['model'])
  const block = isRecord(written) ? written : { default: written }
  const legacy = (key: string) => (own ? undefined : valueAt(values, [key]))
  return {
    model: textOf(block.default) || textOf(block.model) || textOf(block.name),
    provider: textOf(block.provider ?? legacy('provider')).toLowerCase() || 'auto',
    baseUrl: textOf(block.base_url) || textOf(block.api_base) || textOf(legacy('base_url')),
    apiMode: textOf(block.api_mode),
    // A variable that is not set stays as written, and is no key.
    apiKey: textOf(block.api_key).replace(/^\$\{\w+\}$/, ''),
    headers: isRecord(block.default_headers) ? block.default_headers : {},
    maxTokens: countOf(block.max_tokens),
    contextLength: countOf(block.context_length ?? legacy('context_length')),
  }
}

export const modelNameOf = (settings: Settings) => modelBlock(settings.values).model

function pickProvider(name: string, url: string, env: Env): Provider {
  if (name !== 'auto') {
    const named = findProvider(name)
    if (!named) throw failure('providerUnsupported', { provider: name })
    return named
  }
  const owner = ownerOf(url)
  if (url && !owner) return CUSTOM
  const keyed = [...(owner ? [owner] : []), ...PROVIDERS].find(
    (provider) => !provider.local && keyOf(provider, env),
  )
  const provider = keyed ?? owner
  if (!provider) throw failure('noModel')
  return provider
}

export function cleanUrl(url: string): string {
  const parsed = URL.parse(url)
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    throw failure('urlInvalid', { url: url.replace(/\/\/.*@/, '//') })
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

  const provider = overrides.baseUrl
    ? pickProvider(overrides.provider ?? ownerOf(overrides.baseUrl)?.id ?? 'auto', overrides.baseUrl, env)
    : pickProvider(overrides.provider ?? config.provider, config.baseUrl, env)

  // The configured address, key and headers belong together, and to the configured provider. An address
  // of another hosted provider is a leftover from before a switch.
  const owner = ownerOf(config.baseUrl)
  const configured =
    config.provider === 'auto'
      ? config.baseUrl
        ? (owner ?? CUSTOM)
        : provider
      : findProvider(config.provider)
  const isLeftover = owner !== undefined && owner !== provider && !provider.local
  const own = !overrides.baseUrl && configured === provider && !isLeftover ? config : undefined

  const address = overrides.baseUrl || own?.baseUrl || addressOf(provider, env)
  if (!address) throw failure('urlMissing')
  const baseUrl = cleanUrl(address)

  const protocol = own?.apiMode ? PROTOCOLS[own.apiMode] : (ownerOf(baseUrl) ?? provider).protocol
  if (!protocol) throw failure('apiModeUnsupported', { mode: config.apiMode })

  let key: Key | undefined
  if (overrides.baseUrl) key = ownerOf(baseUrl) && keyFor(baseUrl, env)
  else if (own?.apiKey) key = { name: 'model.api_key', value: own.apiKey }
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
