export { openDialog, useMemory } from './store.ts'
