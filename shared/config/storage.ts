export const STORAGE_KINDS = ['sessions', 'history', 'putBack', 'knowledge', 'hermes'] as const
export type StorageKind = (typeof STORAGE_KINDS)[number]

export interface Storage {
  parts: { kind: StorageKind; bytes: number }[]
  /** How many are older than the age that was asked about. */
  old: Record<'sessions' | 'history', number>
}
