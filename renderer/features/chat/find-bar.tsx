import './find-bar.css'
import { ChevronDown, ChevronUp, X } from 'lucide-react'
import { useEffect, useEffectEvent, useMemo, useRef, useState, type KeyboardEvent } from 'react'
import { create } from 'zustand'
import { hasMod, IS_MAC, t, useWindowEvent } from '#renderer/lib'
import { IconButton } from '#renderer/ui'
import { findMatches, markMatches, patternFor, rangeOf, type Match } from './find.ts'
import type { Item } from './items.ts'

interface FindProps {
  /** Absent until the whole conversation has been read. */
  items?: Item[]
  area: HTMLElement
  /** Brings an item into view, and then the part of it that `part` finds. */
  reveal(this: void, index: number, part: () => Range | undefined): void
}

/** `asked` counts the requests, as each one puts the caret in the field. At 0 the bar is closed. */
const useFind = create(() => ({ asked: 0 }))
export const openFind = () => useFind.setState(({ asked }) => ({ asked: asked + 1 }))
export const useIsFinding = () => useFind(({ asked }) => asked > 0)
const closeFind = () => useFind.setState({ asked: 0 })

export function Find(props: FindProps) {
  const { asked } = useFind()
  useWindowEvent('keydown', (event) => {
    const isF = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'f' : event.code === 'KeyF'
    // On macOS, Ctrl+F moves the caret.
    const movesCaret = event.ctrlKey && IS_MAC
    if (isF && hasMod(event) && !movesCaret && !event.shiftKey && !event.altKey) openFind()
  })
  useEffect(() => closeFind, [])
  return asked > 0 && <FindBar {...props} />
}

function FindBar({ items, area, reveal }: FindProps) {
  const field = useRef<HTMLInputElement>(null)
  const [opener] = useState(document.activeElement)
  const [query, setQuery] = useState('')
  const pattern = useMemo(() => patternFor(query), [query])
  const [result, setResult] = useState<{ pattern: RegExp; matches: Match[]; at: number }>()
  const found = pattern && result
  const current = found?.matches[found.at]

  useEffect(() => {
    const select = () => {
      field.current?.focus()
      field.current?.select()
    }
    select()
    return useFind.subscribe(({ asked }) => asked > 0 && select())
  }, [])

  function go(next: NonNullable<typeof result>) {
    const match = next.matches[next.at]
    setResult(next)
    if (match) reveal(match.index, () => rangeOf(area, next.pattern, match))
  }
  // A new query starts at its latest match. New messages only change the count.
  const onFound = useEffectEvent((sought: RegExp, matches: Match[]) => {
    const last = matches.length - 1
    if (result?.pattern !== sought) go({ pattern: sought, matches, at: last })
    else setResult({ ...result, matches, at: Math.min(Math.max(result.at, 0), last) })
  })
  useEffect(() => {
    if (!pattern || !items) return undefined
    const search = new AbortController()
    const { signal } = search
    void findMatches(items, pattern, signal).then((matches) => signal.aborted || onFound(pattern, matches))
    return () => search.abort()
  }, [items, pattern])
  useEffect(() => pattern && markMatches(area, pattern, current), [area, pattern, current])

  function step(by: number) {
    if (found && current) go({ ...found, at: (found.at + by + found.matches.length) % found.matches.length })
  }
  function close() {
    closeFind()
    if (opener instanceof HTMLElement) opener.focus()
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter') step(event.shiftKey ? -1 : 1)
    else if (event.key === 'Escape') close()
  }

  return (
    <search className="find-bar row">
      <input
        ref={field}
        className="input"
        aria-label={t('find.title')}
        placeholder={t('find.title')}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <output className="muted small figures">
        {found &&
          (current
            ? t('find.position', { position: found.at + 1, total: found.matches.length })
            : t('find.none'))}
      </output>
      <IconButton icon={ChevronUp} label={t('find.previous')} disabled={!current} onClick={() => step(-1)} />
      <IconButton icon={ChevronDown} label={t('find.next')} disabled={!current} onClick={() => step(1)} />
      <IconButton icon={X} label={t('common.close')} onClick={close} />
    </search>
  )
}
