// Which server to call, and with which key. A key goes only to the address that it was stored for.
import type { Settings, SignIns } from '#core/config'
import type { Env } from '#core/platform'
import { textOf } from '#shared/lib'
import {
  BUILT_IN,
  CHATGPT,
  CUSTOM,
  findProvider,
  PROVIDERS,
  UNUSABLE_PROVIDERS,
  type Protocol,
  type Provider,
} from '#shared/models'
import { failure, Failure } from '#shared/problems'
import {
  addressOf,
  cleanUrl,
  isSameAddress,
  keyFor,
  keyOf,
  keyText,
  originOf,
  ownerOf,
  vendorKey,
  type Key,
} from './addresses.ts'
import { cloudOf, isCloud, isCloudsOwn, type Cloud } from './cloud.ts'
import { localOptions, type LocalOptions } from './local/options.ts'
import { modelBlock, type ModelBlock } from './model-block.ts'
import { findServer, namedServers, type NamedServer } from './named-servers.ts'
import { protocolOf } from './protocol.ts'
import { effortFor, tuningOf, type Tuning } from './tuning.ts'

/** From the command line, a session's choice or a job. */
export interface ModelOverrides {
  model?: string
  provider?: string
  /** It gets no stored key, unless it is a hosted provider's own address. */
  baseUrl?: string
}

export interface Endpoint extends Tuning {
  provider: Provider
  protocol: Protocol
  baseUrl: string
  apiMode?: string
  model: string
  /** `signIns` is set where the key comes from a sign-in, and may have to be renewed. */
  key?: Key & { signIns?: SignIns }
  headers: Record<string, string>
  /** The entry in config.yaml that describes this server. */
  server?: NamedServer
  cloud?: Cloud
  /** For the built-in model. */
  local?: LocalOptions
}

const KIMI_CODE = 'https://api.kimi.com/coding/v1'

export function unknownProvider(name: string): Failure {
  const known = UNUSABLE_PROVIDERS.find(({ ids }) => ids.includes(name))
  return known
    ? failure('providerNeedsSignIn', { provider: known.name })
    : failure('providerUnsupported', { provider: name })
}

/** A sign-in's token is sent only to its provider's own address. */
function signInKey({ signIns }: Settings, provider: Provider | undefined, baseUrl: string): Endpoint['key'] {
  const value = provider && signIns.accounts[provider.id]?.token
  if (!value || originOf(baseUrl) !== originOf(provider.baseUrl)) return undefined
  return { name: provider.name, value, signIns }
}

/** What `auto` means: the server at the address, or else the first provider with a key. */
function autoProvider({ baseUrl, apiKey }: { baseUrl: string; apiKey?: string }, settings: Settings) {
  const hasKey = (provider: Provider) =>
    keyOf(provider, settings.env) ?? signInKey(settings, provider, provider.baseUrl)
  const owner = ownerOf(baseUrl)
  if (baseUrl && !owner) return CUSTOM
  if (owner && (apiKey || hasKey(owner))) return owner
  return PROVIDERS.find((provider) => !provider.local && hasKey(provider)) ?? owner
}

function blockKey({ apiKey, keyName, baseUrl, provider }: ModelBlock, env: Env): Key | undefined {
  // Under `auto` without an address, nothing says whose key this is.
  if (!baseUrl && provider === 'auto') return undefined
  return apiKey ? { name: 'model.api_key', value: apiKey } : keyOf({ keyNames: [keyName] }, env)
}

function serverKey({ provider, apiKey, setting }: NamedServer, env: Env): Key | undefined {
  return keyOf(provider, env) ?? (keyText(apiKey) ? { name: `${setting}.api_key`, value: apiKey } : undefined)
}

/** Where requests would go. The model's name and the key may still be missing: see `usableEndpoint`. */
export function resolveEndpoint(settings: Settings, overrides: ModelOverrides = {}): Endpoint {
  // Guessing at a config that does not parse could send the conversation to a provider not of the user's choice.
  if (settings.broken && !overrides.provider && !overrides.baseUrl) throw new Failure(settings.broken)
  const { env } = settings
  const config = modelBlock(settings.config)
  const servers = namedServers(settings.config)

  const pick = (name: string, server: Parameters<typeof autoProvider>[0]) =>
    name === 'auto'
      ? autoProvider(server, settings)
      : (findServer(servers, name)?.provider ?? findProvider(name))
  const asked =
    overrides.provider?.toLowerCase() ??
    (overrides.baseUrl ? (ownerOf(overrides.baseUrl)?.id ?? 'auto') : config.provider)
  const provider = pick(asked, overrides.baseUrl ? { baseUrl: overrides.baseUrl } : config)
  if (!provider) throw asked === 'auto' ? failure('noModel') : unknownProvider(asked)
  if (provider === BUILT_IN) return builtInEndpoint(settings, config, overrides)
  const named = servers.find((server) => server.provider === provider)

  // The configured address, key and headers apply only to the configured provider. The address is ignored if it
  // belongs to another hosted provider or named server, as it is left over from a switch.
  const owner = ownerOf(config.baseUrl)
  const configured = config.provider === 'auto' && owner ? owner : pick(config.provider, config)
  const isLeftover = named
    ? !isSameAddress(config.baseUrl, provider.baseUrl)
    : owner !== undefined && owner !== provider && provider !== CUSTOM
  const own = !overrides.baseUrl && configured === provider && !isLeftover ? config : undefined

  const address = overrides.baseUrl || own?.baseUrl || addressOf(provider, settings)
  if (!address) throw failure('urlMissing')
  const baseUrl = cleanUrl(address)
  // A cloud's SDK finds credentials by itself, and would send them to any address.
  if (
    overrides.baseUrl &&
    isCloud(provider) &&
    !isCloudsOwn(provider, baseUrl) &&
    !isSameAddress(baseUrl, addressOf(provider, settings))
  )
    throw failure('cloudAddressForeign', { url: baseUrl, provider: provider.name })
  // Hermes also saves a named server as plain `custom` with that server's address.
  const atAddress = servers.find(
    (entry) => provider === CUSTOM && isSameAddress(entry.provider.baseUrl, baseUrl),
  )
  const server = overrides.baseUrl ? undefined : (named ?? atAddress)

  let key: Endpoint['key']
  // An API key for the same address would be billed, where the user chose their plan.
  if (provider === CHATGPT) key = signInKey(settings, provider, baseUrl)
  else if (overrides.baseUrl)
    key = signInKey(settings, ownerOf(baseUrl), baseUrl) ?? (ownerOf(baseUrl) && keyFor(baseUrl, settings))
  else
    key =
      (named && serverKey(named, env)) ??
      signInKey(settings, provider, baseUrl) ??
      (own && blockKey(own, env)) ??
      (server ? serverKey(server, env) : keyOf(provider, env)) ??
      keyFor(baseUrl, settings) ??
      vendorKey(baseUrl, env)

  const model =
    overrides.model ??
    (configured === provider
      ? config.model || server?.model
      : server?.model || (configured === BUILT_IN ? '' : config.model)) ??
    ''
  const isConfiguredModel = configured === provider && model === config.model
  const tuning = tuningOf(
    settings,
    server?.entry ?? settings.config.providers[provider.id],
    model,
    own?.staleSeconds,
  )
  const route = { provider, baseUrl, model, apiMode: server?.apiMode || own?.apiMode }
  return {
    ...tuning,
    ...route,
    protocol: protocolOf(route),
    key,
    server,
    cloud: cloudOf(provider, settings, baseUrl),
    headers: Object.fromEntries(
      Object.entries({ ...own?.headers, ...server?.headers }).map(([name, value]) => [name, textOf(value)]),
    ),
    maxTokens: (isConfiguredModel && config.maxTokens) || tuning.maxTokens,
    contextLength: (isConfiguredModel && config.contextLength) || tuning.contextLength,
  }
}

function builtInEndpoint(settings: Settings, config: ModelBlock, overrides: ModelOverrides): Endpoint {
  const own = config.provider === BUILT_IN.id ? config : undefined
  const model = overrides.model ?? own?.model ?? ''
  return {
    provider: BUILT_IN,
    protocol: 'builtin',
    baseUrl: '',
    model,
    headers: {},
    // No retries, since a request that crashed the engine would crash it again.
    attempts: 1,
    effort: effortFor(settings, model),
    maxTokens: own?.maxTokens,
    contextLength: own?.contextLength,
    local: localOptions(settings.config),
  }
}

/** Another model at the same server. One model's limits do not hold for another. */
export function withModel(settings: Settings, endpoint: Endpoint, model: string): Endpoint {
  if (model === endpoint.model) return endpoint
  const other = {
    ...endpoint,
    model,
    effort: effortFor(settings, model),
    contextLength: undefined,
    maxTokens: undefined,
  }
  return { ...other, protocol: protocolOf(other) }
}

/** Throws unless it has the key that it needs. A key of Kimi's coding plan also decides the host. */
export function withUsableKey(endpoint: Endpoint): Endpoint {
  const { provider, baseUrl, key, server } = endpoint
  if (provider === CHATGPT && !key)
    throw failure('signInMissing', { provider: provider.name, id: provider.id })
  const owner = server?.provider.keyNames.length ? server.provider : ownerOf(baseUrl)
  if (owner && !key) throw failure('keyMissing', { provider: owner.name, name: owner.keyNames[0] ?? '' })
  if (key && /[^ -~]/.test(key.value)) throw failure('keyMalformed', { name: key.name })
  const isKimiCode = owner?.id === 'kimi-coding' && key?.value.startsWith('sk-kimi-')
  return isKimiCode ? { ...endpoint, baseUrl: KIMI_CODE, protocol: 'openai' } : endpoint
}

export function withModelAndKey(endpoint: Endpoint): Endpoint {
  const usable = withUsableKey(endpoint)
  if (!usable.model) throw failure('modelUnnamed', { provider: usable.provider.name })
  return usable
}

export const usableEndpoint = (settings: Settings, overrides?: ModelOverrides) =>
  withModelAndKey(resolveEndpoint(settings, overrides))
