export { MODEL_CALLS, modelChoice } from './calls.ts'
export {
  MODEL_JOBS,
  passedJobs,
  type ModelCheckEstimate,
  type ModelJobId,
  type ModelJobResult,
} from './check.ts'
export { costWords } from './cost-words.ts'
export { LOCAL_CALLS, type LocalEvents } from './local-calls.ts'
export {
  CATALOGUE,
  catalogued,
  formatBytes,
  formatSeconds,
  modelLabel,
  offersFor,
  percentOf,
  secondsLeft,
  type Download,
  type DownloadProgress,
  type LocalModel,
  type LocalOverview,
  type LocalServer,
} from './local.ts'
export {
  BUILT_IN,
  CHATGPT,
  CUSTOM,
  findProvider,
  PROVIDERS,
  UNUSABLE_PROVIDERS,
  type Protocol,
  type Provider,
} from './providers.ts'
export { AGENT_MODEL_SETTINGS, MODEL_SETTINGS, OWN_MODEL_SETTINGS, type ServerEntry } from './settings.ts'
export {
  EFFORTS,
  type ConnectionTest,
  type Effort,
  type ModelChoice,
  type ModelDraft,
  type ModelFacts,
  type ProviderStatus,
  type StoredKey,
} from './setup.ts'
export { costOf, formatDollars, NO_TOKENS, totalUsage, type TokenUsage } from './usage.ts'
