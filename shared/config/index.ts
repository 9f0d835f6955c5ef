export { CONFIG_CALLS, type PlainSettings } from './calls.ts'
export { CONFIG, configOf, isReadKey, settingForms, type Config } from './sections.ts'
export type { CarriedSection, CarryOver } from './types.ts'
export { STORAGE_KINDS, type Cleared, type Storage, type StorageKind } from './storage.ts'
