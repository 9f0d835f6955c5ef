import { oneLine, truncate } from '#shared/lib'
import { cleanEntry } from '#shared/memory'
import { failure } from '#shared/problems'

/** Hermes's own field names, since these go into `pending/` as they are. */
export interface MemoryOperation {
  action: 'add' | 'replace' | 'remove'
  content?: string
  old_text?: string
  /** The whole entry that `old_text` matched when the write was made. If set, it must match exactly. */
  matched_entry?: string
}

export const excerpt = (text: string) => truncate(oneLine(text), 80)

/** Applies operations in order. `resolved` are the same ones, each tied to the entry that it found. */
export function applyOperations(
  before: readonly string[],
  operations: readonly MemoryOperation[],
  file: string,
): { entries: string[]; resolved: MemoryOperation[] } {
  let entries = new Set(before)
  const resolved = operations.map((operation): MemoryOperation => {
    const { action } = operation
    const content = action === 'remove' ? undefined : contentOf(operation)
    const matched = action === 'add' ? undefined : findEntry([...entries], operation, file)
    if (matched === undefined && content) entries.add(content)
    else
      entries = new Set(
        [...entries].map((entry) => (entry === matched ? (content ?? '') : entry)).filter(Boolean),
      )
    return { action, content, old_text: matched && (operation.old_text ?? matched), matched_entry: matched }
  })
  return { entries: [...entries], resolved }
}

function contentOf({ content }: MemoryOperation): string {
  const entry = cleanEntry(content ?? '')
  if (!entry) throw failure('entryEmpty')
  return entry
}

function findEntry(entries: string[], { old_text, matched_entry }: MemoryOperation, file: string): string {
  if (matched_entry !== undefined) {
    if (entries.includes(matched_entry)) return matched_entry
    throw failure('entryChanged', { file, text: excerpt(matched_entry) })
  }

  const wanted = cleanEntry(old_text ?? '')
  if (!wanted) throw failure('fieldMissing', { field: 'old_text' })
  if (entries.includes(wanted)) return wanted
  const [first, ...others] = entries.filter((entry) => entry.includes(wanted))
  if (first === undefined) throw failure('entryNotFound', { file, text: excerpt(wanted) })
  if (others.length > 0) {
    const matches = [first, ...others].slice(0, 5).map((entry) => `"${excerpt(entry)}"`)
    throw failure('entryAmbiguous', { file, text: excerpt(wanted), matches: matches.join(', ') })
  }
  return first
}
