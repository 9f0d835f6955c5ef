// The servers that config.yaml describes, under `providers` and the older `custom_providers`.
import type { Config } from '#shared/config'
import { findProvider, type Provider, type ServerEntry } from '#shared/models'

export interface NamedServer {
  provider: Provider
  /** Where it stands in config.yaml. */
  setting: string
  entry: ServerEntry
  apiKey: string
  apiMode: string
  model: string
  /** The models that the entry names. */
  models: string[]
  discoversModels: boolean
  headers: Record<string, unknown>
  extraBody: Record<string, unknown>
}

const slugOf = (name: string) => name.trim().toLowerCase().replaceAll(' ', '-')

function serverOf(id: string, setting: string, entry: ServerEntry): NamedServer[] {
  const baseUrl = entry.api || entry.url || entry.base_url || entry.baseUrl
  // An entry without an address only tunes a built-in provider.
  if (!id || !baseUrl || !entry.enabled) return []
  const name = entry.name || id
  const keyName = entry.key_env || entry.api_key_env || entry.keyEnv || entry.apiKeyEnv
  const model = entry.default_model || entry.defaultModel || entry.model
  return [
    {
      provider: {
        id: `custom:${slugOf(id)}`,
        name,
        protocol: 'openai',
        baseUrl,
        keyNames: /^\w+$/.test(keyName) ? [keyName] : [],
        aliases: [slugOf(id), slugOf(name)],
      },
      setting,
      entry,
      apiKey: entry.api_key || entry.apiKey,
      apiMode: entry.api_mode || entry.apiMode || entry.transport,
      model,
      models: [model, ...(entry.models?.keys() ?? [])].filter(Boolean),
      discoversModels: entry.discover_models,
      headers: entry.extra_headers,
      extraBody: entry.extra_body,
    },
  ]
}

export function namedServers({ providers, custom_providers }: Config): NamedServer[] {
  const current = Object.entries(providers).flatMap(([key, entry]) =>
    serverOf(key, `providers.${key}`, entry),
  )
  const older = custom_providers.flatMap((entry, index) =>
    serverOf(entry.name, `custom_providers[${index}]`, entry),
  )
  return [...current, ...older].filter(
    ({ provider }, index, all) => all.findIndex((other) => other.provider.id === provider.id) === index,
  )
}

/** As in Hermes, an entry can take over an alias of a built-in provider, but its id only with `custom:`. */
export function findServer(servers: NamedServer[], name: string): NamedServer | undefined {
  const builtIn = findProvider(name)
  if (builtIn?.id === name && builtIn.keyNames.length > 0) return undefined
  const wanted = slugOf(name.replace(/^custom:/, ''))
  return (
    servers.find(({ provider }) => provider.id === `custom:${wanted}`) ??
    servers.find(({ provider }) => provider.aliases?.includes(wanted))
  )
}
