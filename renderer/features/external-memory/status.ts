import { useRemote } from '#renderer/lib'
import { RECALL_NAMES, recallProviderOf, type RecallStatus } from '#shared/external-memory'

export const useRecallStatus = (profile: string) =>
  useRemote('recall.status', { profile }, ['config', 'services'])

export function nameOf({ provider }: RecallStatus): string {
  const known = recallProviderOf(provider)
  return known ? RECALL_NAMES[known] : provider
}
