import { useRemote } from '#renderer/lib'
import { EXTERNAL_PROVIDER_NAMES, externalProviderOf, type ExternalStatus } from '#shared/external-memory'

export const useExternalStatus = (profile: string) =>
  useRemote('recall.status', { profile }, ['config', 'services'])

export function nameOf({ provider }: ExternalStatus): string {
  const known = externalProviderOf(provider)
  return known ? EXTERNAL_PROVIDER_NAMES[known] : provider
}
