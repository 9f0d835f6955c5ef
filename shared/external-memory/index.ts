export { RECALL_CALLS } from './calls.ts'
export { EXTERNAL_MEMORY_SETTINGS, OWN_EXTERNAL_MEMORY_SETTINGS } from './settings.ts'
export {
  destinationId,
  HOSTED_AT,
  isHosted,
  RECALL_NAMES,
  RECALL_PROVIDERS,
  RECALL_WAIT_MS,
  recallProviderOf,
  type Destination,
  type RecallDraft,
  type Recalled,
  type RecallProvider,
  type RecallStatus,
  type RecallTerms,
  type SyncState,
} from './types.ts'
