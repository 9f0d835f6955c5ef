// The text of MEMORY.md and USER.md, read and counted exactly as Hermes does.
import { countChars, groupDigits, normalizeNewlines, strip } from '#shared/lib'

export const MEMORY_TARGETS = ['memory', 'user'] as const
export type MemoryTarget = (typeof MEMORY_TARGETS)[number]

export const MEMORY_FILE_NAMES = { memory: 'MEMORY.md', user: 'USER.md' } as const
/** Where an entry can be kept. */
export const ENTRY_TARGETS = [...MEMORY_TARGETS, 'notes'] as const
export type EntryTarget = (typeof ENTRY_TARGETS)[number]
export const TARGET_NAMES = { ...MEMORY_FILE_NAMES, notes: 'notes' } as const

/** The target of a file that history knows by this label. */
export const targetLabelled = (label: string) =>
  ENTRY_TARGETS.find((target) => TARGET_NAMES[target] === label.split('/')[0])

export const DELIMITER = '\n§\n'

export function parseEntries(text: string): string[] {
  return [...new Set(normalizeNewlines(text).split(DELIMITER).map(strip).filter(Boolean))]
}

export function serializeEntries(entries: readonly string[]): string {
  return entries.join(DELIMITER)
}

export function countEntries(entries: readonly string[]): number {
  return countChars(serializeEntries(entries))
}

/** Typed text as it would be stored. */
export function cleanEntry(text: string): string {
  return strip(normalizeNewlines(text))
}

/** Whether an entry would not read back as itself once another follows it. */
export function wouldSplit(entry: string): boolean {
  return `${entry}\n`.includes(DELIMITER)
}

/** A file that is already over its limit still accepts whatever does not make it longer. */
export function fitsLimit(usage: { before: number; after: number; limit: number }): boolean {
  return usage.after <= usage.limit || usage.after <= usage.before
}

export function percentFull(chars: number, limit: number): number {
  return limit > 0 ? Math.min(100, Math.floor((chars * 100) / limit)) : 100
}

/** "67% — 1,474/2,200 chars" */
export function formatUsage(chars: number, limit: number): string {
  return `${percentFull(chars, limit)}% — ${groupDigits(chars)}/${groupDigits(limit)} chars`
}

/** The entries of `entries` that `others` lacks. */
export function entriesNotIn(entries: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others)
  return entries.filter((entry) => !known.has(entry))
}

export const MEMORY_KEYS = {
  memory: { enabled: 'memory_enabled', limit: 'memory_char_limit' },
  user: { enabled: 'user_profile_enabled', limit: 'user_char_limit' },
} as const
