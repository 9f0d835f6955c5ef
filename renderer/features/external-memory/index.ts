export { ProviderKeepsCopy } from './deletion.tsx'
export { RecalledNotes } from './recalled-notes.tsx'
export { ExternalMemorySettings } from './settings.tsx'
