export { eraseFromMemoryDrafts, openDialog, useMemory } from './store.ts'
