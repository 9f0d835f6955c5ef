// The servers that config.yaml describes, under `providers` and the older `custom_providers`.
import { switchOf } from '#core/config'
import { recordOf, textOf, valueAt } from '#shared/lib'
import { findProvider, type Provider } from '#shared/models'

export interface NamedServer {
  provider: Provider
  /** Where it stands in config.yaml. */
  setting: string
  entry: Record<string, unknown>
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

/** An entry's `models`, written as a map or as a list, by name. */
export function modelsIn(entry: unknown): Map<string, unknown> {
  const models = valueAt(entry, ['models'])
  if (!Array.isArray(models)) return new Map(Object.entries(recordOf(models)))
  return new Map(
    models.map((model) => [textOf(valueAt(model, ['id']) ?? valueAt(model, ['name']) ?? model), model]),
  )
}

function serverOf(id: string, setting: string, entry: Record<string, unknown>): NamedServer[] {
  const first = (...keys: string[]) => keys.map((key) => textOf(entry[key])).find(Boolean) ?? ''
  const baseUrl = first('api', 'url', 'base_url', 'baseUrl')
  // Without an address, the entry only tunes a built-in provider.
  if (!id || !baseUrl || switchOf(entry.enabled) === false) return []
  const name = first('name') || id
  const keyName = first('key_env', 'api_key_env', 'keyEnv', 'apiKeyEnv')
  const model = first('default_model', 'defaultModel', 'model')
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
      apiKey: first('api_key', 'apiKey'),
      apiMode: first('api_mode', 'apiMode', 'transport'),
      model,
      models: [model, ...modelsIn(entry).keys()].filter(Boolean),
      discoversModels: switchOf(entry.discover_models) !== false,
      headers: recordOf(entry.extra_headers),
      extraBody: recordOf(entry.extra_body),
    },
  ]
}

export function namedServers(values: unknown): NamedServer[] {
  const current = Object.entries(recordOf(valueAt(values, ['providers']))).flatMap(([key, entry]) =>
    serverOf(key, `providers.${key}`, recordOf(entry)),
  )
  const older = [valueAt(values, ['custom_providers'])]
    .flat()
    .map(recordOf)
    .flatMap((entry, index) => serverOf(textOf(entry.name), `custom_providers[${index}]`, entry))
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
