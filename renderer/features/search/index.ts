export { showListed, useListedSessions } from './listed-sessions.ts'
export { SessionList } from './session-list.tsx'
export { jumpTo, useSearch } from './store.ts'
