export { ProviderKeepsCopy } from './deletion.tsx'
export { RecalledNotes } from './recalled-notes.tsx'
export { RecallSettings } from './settings.tsx'
