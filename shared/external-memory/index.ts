export { EXTERNAL_MEMORY_CALLS } from './calls.ts'
export { EXTERNAL_MEMORY_SETTINGS, OWN_EXTERNAL_MEMORY_SETTINGS } from './settings.ts'
export {
  destinationId,
  HOSTED_AT,
  isHosted,
  EXTERNAL_PROVIDER_NAMES,
  EXTERNAL_PROVIDERS,
  RECALL_WAIT_MS,
  externalProviderOf,
  type Destination,
  type ExternalDraft,
  type Recalled,
  type ExternalProvider,
  type ExternalStatus,
  type ExternalTerms,
  type SyncState,
} from './types.ts'
