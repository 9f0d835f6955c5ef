export const STORAGE_KINDS = [
  'sessions',
  'history',
  'putBack',
  'knowledge',
  'hermes',
  'other',
  'models',
] as const
export type StorageKind = (typeof STORAGE_KINDS)[number]

export interface Cleared {
  deleted: number
  /** Old, but in use. */
  kept: number
}

export interface Storage {
  parts: { kind: StorageKind; bytes: number }[]
  /** How many are older than the age that was asked about. */
  old: Record<'sessions' | 'history', number>
}
