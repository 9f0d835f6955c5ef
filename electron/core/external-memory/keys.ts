// Which key a provider gets. Hermes's files do not say which address a key is for, so config.yaml notes it.
import type { ConfigEdit, Settings } from '#core/config'
import { sha256 } from '#core/platform'
import type { ExternalProvider } from '#shared/external-memory'
import { optionPath } from './options.ts'
import type { FoundKey, ProviderConfig } from './provider.ts'

/** A short hash: enough to tell keys apart, and too short to recover one. */
const markOf = (key: string) => sha256(key).slice(0, 6)

export function bindKey(provider: ExternalProvider, { value, address }: FoundKey): ConfigEdit {
  return [optionPath('stored_for', provider), `${markOf(value)} ${address}`]
}

/** The provider's key, with the address that it was stored for. That may no longer be the provider's. */
export function storedKey({ config }: Settings, { destination, keys }: ProviderConfig): FoundKey | undefined {
  const [mark, address = ''] = (config.talaria.recall.stored_for[destination.provider] ?? '').split(' ')
  const present = keys.filter(({ value }) => value)
  const bound = present.find(({ value }) => markOf(value) === mark)
  return bound ? { ...bound, address } : present[0]
}
