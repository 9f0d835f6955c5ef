export { modelFacts } from './adapter/model.ts'
export { cleanUrl, keyOf } from './addresses.ts'
export { ask } from './ask.ts'
export { addressToKeep, endpointFor, overridesFor, settleChoice } from './choice.ts'
export {
  resolveEndpoint,
  usableEndpoint,
  withModelAndKey,
  type Endpoint,
  type ModelOverrides,
} from './endpoint.ts'
export type { Prompt } from './exchange.ts'
export { fallbacksOf, isWorthFallback, noteRateLimit, activeRateLimit } from './fallbacks.ts'
export { setKey, storedKeys } from './keys.ts'
export { downloadModel } from './local/download.ts'
export { findLocalServers, LOCAL_SERVERS } from './local/find-servers.ts'
export { forgetStates } from './local/forget.ts'
export { installedFiles, removeModel, settleName } from './local/library.ts'
export { adoptIfNoModelWorks, localOverview } from './local/overview.ts'
export { modelsDir, statesDir } from './local/places.ts'
export type {
  EngineSetup,
  FromEngine,
  Generated,
  Generation,
  Job,
  Measure,
  Progress,
  ToEngine,
} from './local/protocol.ts'
export { parseSource, spell, type Source } from './local/source.ts'
export { chooseBuiltIn, leaveBuiltIn } from './local/use.ts'
export { modelNameOf } from './model-block.ts'
export { otherEndpoint, seesImages } from './other-endpoint.ts'
export { ollamaWindow } from './own-server.ts'
export { portableName } from './prompt.ts'
export { modelsAt, offeredModels, providerStatuses } from './providers.ts'
export { newCallId } from './reply/read-reply.ts'
export { looksLikeCall } from './reply/text-sorter.ts'
export { draftAt, endpointOfDraft, listModels, saveModel, testModel } from './setup.ts'
export { modelStatus, profileStatus } from './status.ts'
export { streamReply } from './stream.ts'
export { withToolsAsText } from './tools-as-text.ts'
export { whyUnused } from './why-unused.ts'
export { contextWindow } from './window.ts'
