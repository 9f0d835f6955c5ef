import { isDeepStrictEqual } from 'node:util'
import type { FileEdit } from '#core/config'
import { checkSize, encodeText, stateOf } from '#core/platform'
import type { Usage } from '#shared/changes'
import {
  countEntries,
  entriesNotIn,
  fitsLimit,
  MEMORY_FILE_NAMES,
  serializeEntries,
  wouldSplit,
} from '#shared/memory'
import { failure, problem, type Problem } from '#shared/problems'
import { excerpt } from './operations.ts'
import { memoryLockPath, type MemoryOnDisk } from './read.ts'

export interface MemoryPlan {
  /** Absent when the entries stay as they are: an untidy file is not rewritten for nothing. */
  edit?: FileEdit
  usage: Usage
  overLimit?: Problem
}

export function memoryEdit({ file, bytes }: MemoryOnDisk, after: Uint8Array): FileEdit {
  return {
    subsystem: 'memory',
    label: MEMORY_FILE_NAMES[file.target],
    path: file.path,
    lock: memoryLockPath(file.path),
    before: stateOf(bytes),
    after: { bytes: after },
  }
}

export function checkNewEntry(entry: string): void {
  if (!entry.isWellFormed() || /[\uFFFD\0]|^\uFEFF/.test(entry)) throw failure('textDamaged')
}

/** What it takes to make a memory file hold `entries`. */
export function planEntries(disk: MemoryOnDisk, entries: string[]): MemoryPlan {
  const { target, path, limit, chars, entries: current } = disk.file
  const file = MEMORY_FILE_NAMES[target]
  const usage = { target, before: chars, after: countEntries(entries), limit }
  if (isDeepStrictEqual(entries, current)) return { usage }

  const added = new Set(entriesNotIn(entries, current))
  for (const [index, entry] of entries.entries()) {
    const isLast = index === entries.length - 1
    if (wouldSplit(entry) && (added.has(entry) || !isLast))
      throw failure('entrySplits', { text: excerpt(entry) })
    if (added.has(entry)) checkNewEntry(entry)
  }
  const bytes = encodeText(serializeEntries(entries))
  checkSize(path, bytes.length)

  const overLimit = fitsLimit(usage)
    ? undefined
    : problem('overLimit', { file, over: usage.after - limit, chars: usage.after, limit })
  return { edit: memoryEdit(disk, bytes), usage, overLimit }
}
