import { useRef, type KeyboardEvent } from 'react'
import type { VirtuosoHandle } from 'react-virtuoso'
import { isTyping } from '#renderer/lib'

/** Moves through a virtual list by arrows, j and k, Home and End, keeping the current row in view. */
export function useListCursor<Item>(items: readonly Item[], index: number, moveTo: (item: Item) => void) {
  const list = useRef<VirtuosoHandle>(null)

  /** Returns whether the key was handled. */
  function onKeyDown(event: KeyboardEvent | globalThis.KeyboardEvent): boolean {
    const arrows: Record<string, number> = { ArrowDown: index + 1, ArrowUp: index - 1 }
    const others: Record<string, number> = {
      j: index + 1,
      k: index - 1,
      Home: 0,
      End: items.length - 1,
      PageDown: index + 10,
      PageUp: index - 10,
    }
    const wanted = arrows[event.key] ?? (isTyping(event) ? undefined : others[event.key])
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return false

    event.preventDefault()
    const next = Math.max(0, Math.min(items.length - 1, wanted))
    const item = items[next]
    if (item !== undefined) moveTo(item)
    list.current?.scrollIntoView({ index: next })
    return true
  }
  return { list, onKeyDown }
}
