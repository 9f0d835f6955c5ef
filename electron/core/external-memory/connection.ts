// Builds a provider's client from Hermes's files and the user's consent. All requests use `clientFor`.
import type { Profile, Settings } from '#core/config'
import { readText } from '#core/platform'
import {
  destinationId,
  isHosted,
  EXTERNAL_PROVIDER_NAMES,
  externalProviderOf,
  type Destination,
  type ExternalProvider,
} from '#shared/external-memory'
import { isRecord } from '#shared/lib'
import { failure, messageOf } from '#shared/problems'
import { honcho } from './honcho.ts'
import { storedKey } from './keys.ts'
import { mem0 } from './mem0.ts'
import { externalOptions } from './options.ts'
import type { Client, FoundKey, JsonFile, Place, Provider, ProviderConfig } from './provider.ts'
import { factsOf, requester } from './request.ts'

export const PROVIDERS: Record<ExternalProvider, Provider> = { mem0, honcho }

export interface Connection extends Omit<ProviderConfig, 'keys'> {
  id: string
  key?: FoundKey
}

export function parseProviderFile(text: string, path: string): JsonFile {
  let file: unknown
  try {
    file = text.trim() ? JSON.parse(text) : {}
  } catch (error) {
    // The rest of the parser's message may quote the file, and so a key.
    const line = /\(line (\d+) column \d+\)$/.exec(messageOf(error))?.[1]
    if (line) throw failure('recallFileSyntax', { path, line: Number(line) })
  }
  if (!isRecord(file)) throw failure('recallFileBroken', { path })
  return file
}

export async function readProviderFile(profile: Profile, settings: Settings, provider: ExternalProvider) {
  const paths = PROVIDERS[provider].paths(profile)
  for (const path of paths) {
    const found = await readText(path)
    if (found) return { file: parseProviderFile(found.text, path), place: { profile, settings, path } }
  }
  return { file: {}, place: { profile, settings, path: paths[0] } }
}

/** Throws if it could not work. A key that was stored for another address is left out. */
export function connectionOf(
  file: JsonFile,
  place: Place,
  config: ProviderConfig,
  stored?: FoundKey,
): Connection {
  const { destination, savesTurns, reranks } = config
  const { provider, address } = destination
  const key = stored?.address === address ? stored : undefined
  PROVIDERS[provider].assertUsable(file, place, key)
  if (key && /[^!-~]|\$\{/.test(key.value)) throw failure('keyMalformed', { name: key.source })
  if (!key && isHosted(destination)) throw failure('recallNeedsKey', { ...factsOf(destination), provider })
  return { id: destinationId(destination), destination, savesTurns, reranks, key }
}

/** The provider that `memory.provider` names, agreed to or not. */
export async function configuredConnection(profile: Profile, settings: Settings): Promise<Connection> {
  const named = externalOptions(settings).provider
  const provider = externalProviderOf(named)
  if (!provider) throw named ? failure('recallHermesOnly', { provider: named }) : failure('recallNone')
  const { file, place } = await readProviderFile(profile, settings, provider)
  const config = PROVIDERS[provider].read(file, place)
  return connectionOf(file, place, config, storedKey(settings, config))
}

/** The user and workspace that own the memories. Honcho's default workspace follows the profile's name. */
export const ownerOf = ({ user, workspace }: Destination) =>
  new URLSearchParams({ user, ...(workspace && { workspace }) }).toString()

export function isAgreed(settings: Settings, { id, destination }: Connection): boolean {
  const { agreedTo, agreedAs } = externalOptions(settings)
  return agreedTo === id && (agreedAs === '' || agreedAs === ownerOf(destination))
}

export function assertAgreed(settings: Settings, connection: Connection): void {
  if (isAgreed(settings, connection)) return
  const { id, destination } = connection
  const { agreedTo } = externalOptions(settings)
  const owner = [destination.workspace, destination.user].filter(Boolean).join(' / ')
  if (agreedTo === id) throw failure('recallRenamed', { ...factsOf(destination), owner })
  const [provider = '', address = ''] = agreedTo.split(' ')
  const former = externalProviderOf(provider)
  if (!former) throw failure('recallNeedsConsent', factsOf(destination))
  throw failure('recallMoved', {
    ...factsOf(destination),
    former: `${EXTERNAL_PROVIDER_NAMES[former]}, ${address}`,
  })
}

export async function agreedConnection(profile: Profile, settings: Settings): Promise<Connection> {
  const connection = await configuredConnection(profile, settings)
  assertAgreed(settings, connection)
  return connection
}

export function clientFor({ host }: Profile, connection: Connection, signal: AbortSignal): Client {
  const { destination, key } = connection
  const provider = PROVIDERS[destination.provider]
  const headers = key ? provider.headers(destination, key.value) : {}
  return provider.client(connection, requester(host, { destination, headers, key: key?.value }, signal))
}
