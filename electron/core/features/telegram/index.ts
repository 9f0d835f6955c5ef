export { loadAccess, roleOf, setAllowed, type Access, type Role } from './access.ts'
export { withBot } from './lock.ts'
export {
  chatKey,
  type Chat,
  type Incoming,
  type Outgoing,
  type Part,
  type TurnMark,
  type Waiting,
} from './schema.ts'
export {
  botIdOf,
  connectionOf,
  groupRulesOf,
  idleMinutesOf,
  setToken,
  TOKEN_NAME,
  type Connection,
  type GroupRules,
} from './settings.ts'
export {
  chatState,
  dropOutgoing,
  forgetStranger,
  listStrangers,
  nextToSend,
  noteStrangers,
  replaceOutgoing,
  setChatState,
  setMark,
  setSending,
  setShown,
  settle,
  setTries,
  shownDigest,
  takeBatch,
  unfinishedChats,
  waitingIn,
} from './store.ts'
