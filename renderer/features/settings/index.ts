export { useSoulDrafts } from './soul-store.ts'
