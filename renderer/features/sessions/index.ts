export { returnToComposer } from './focus.ts'
export {
  discardUnsent,
  filesOf,
  noteSteered,
  queueDraft,
  returnToDraft,
  setFiles,
  takeQueued,
  useFiles,
  useOutbox,
  type Outgoing,
} from './outbox.ts'
export {
  draftOf,
  forgetThreads,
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
export { SessionUsage } from './usage.tsx'
export { Usage } from './usage.tsx'
