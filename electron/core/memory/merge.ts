import { isDeepStrictEqual } from 'node:util'
import { entriesNotIn } from '#shared/memory'
import { failure } from '#shared/problems'
import { excerpt } from './operations.ts'

/**
 * Carries the edit from `base` to `mine` over to `theirs`, which is what the file has become since.
 * It throws where both changed the same entry, or both changed the order.
 */
export function mergeEntries(base: string[], mine: string[], theirs: string[], file: string): string[] {
  const removedByMe = entriesNotIn(base, mine)
  const removedByThem = entriesNotIn(base, theirs)
  const addedByMe = entriesNotIn(mine, base)
  const addedByThem = entriesNotIn(theirs, base)

  const contested = removedByMe.find((entry) => removedByThem.includes(entry))
  if (contested !== undefined && !isDeepStrictEqual(new Set(addedByMe), new Set(addedByThem))) {
    throw failure('entryChanged', { file, text: excerpt(contested) })
  }

  const kept = new Set(entriesNotIn(base, [...removedByMe, ...removedByThem]))
  const orderOf = (entries: string[]) => entries.filter((entry) => kept.has(entry))
  const iReordered = !isDeepStrictEqual(orderOf(mine), orderOf(base))
  const theyReordered = !isDeepStrictEqual(orderOf(theirs), orderOf(base))
  if (iReordered && theyReordered && !isDeepStrictEqual(orderOf(mine), orderOf(theirs))) {
    throw failure('orderChanged', { file })
  }

  // Removed entries keep their places until the end, so that what replaces them lands where they stood.
  const leader = iReordered ? mine : theirs
  const frame = weave(entriesNotIn(leader, [...addedByMe, ...addedByThem]), base, entriesNotIn(base, leader))
  const withMine = weave(frame, mine, addedByMe)
  const merged = weave(withMine, theirs, addedByThem)
  return entriesNotIn(merged, [...removedByMe, ...removedByThem])
}

/** Puts each of `added` into `frame`, after the entry that it follows in `source`. */
function weave(frame: string[], source: string[], added: string[]): string[] {
  const framed = new Set(frame)
  const fresh = new Set(added)
  const followers = new Map<string | undefined, string[]>([[undefined, []]])
  let anchor: string | undefined
  for (const entry of source) {
    if (framed.has(entry)) followers.set((anchor = entry), [])
    else if (fresh.has(entry)) followers.get(anchor)?.push(entry)
  }
  return [
    ...(followers.get(undefined) ?? []),
    ...frame.flatMap((entry) => [entry, ...(followers.get(entry) ?? [])]),
  ]
}
