export { returnToComposer } from './focus.ts'
export {
  discardingUnsent,
  moveUnsent,
  filesOf,
  noteSteered,
  queueDraft,
  returnToDraft,
  setFiles,
  takeDraft,
  takeQueued,
  useFiles,
  useOutbox,
  type Outgoing,
} from './outbox.ts'
export {
  draftOf,
  forgetThreads,
  loadEarlier,
  loadThread,
  loadWhole,
  setDraft,
  showVersion,
  threadKey,
  threadOf,
  useChat,
  useChatPreferences,
  useLive,
  useLiveCalls,
  useThread,
  type Place,
} from './store.ts'
export { SessionUsage, Usage } from './usage.tsx'
export { readingOf } from './reading.ts'
