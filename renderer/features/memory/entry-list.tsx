import { useRef } from 'react'
import { t } from '#renderer/lib'
import { report, useDragOrder } from '#renderer/ui'
import { serializeEntries } from '#shared/memory'
import type { Hint, MemoryOverview } from '#shared/memory-editor'
import { saveEdit } from './actions.ts'
import { EntryCard } from './entry-card.tsx'
import { EditEntry } from './entry-editors.tsx'
import { useDrafts, type FileRef } from './store.ts'

interface EntryListProps {
  at: FileRef
  entries: string[]
  hints: Hint[]
  withheld: MemoryOverview['withheld']
  onPoint(this: void, entry?: string): void
}

export function EntryList({ at, entries, hints, withheld, onPoint }: EntryListProps) {
  const { edits } = useDrafts(at)
  const justEdited = useRef<string>(undefined)

  /** Moves the focus to the entry when its editor closes. */
  const takeFocus = (entry: string) => (card: HTMLElement | null) => {
    if (!card || justEdited.current !== entry) return
    justEdited.current = undefined
    if (document.activeElement === document.body)
      card.querySelector<HTMLElement>('.entry-tools button')?.focus()
  }

  function reorder(from: number, to: number) {
    if (from === to || to < 0 || to >= entries.length) return
    const text = serializeEntries(
      entries.toSpliced(from, 1).toSpliced(to, 0, ...entries.slice(from, from + 1)),
    )
    report(saveEdit(at, { action: 'rewrite', base: entries, text }))
  }

  const dragging = useDragOrder(({ from, to }) => reorder(from, to))

  // An entry that is being edited keeps its place and its editor, even if another program has changed it.
  const rows = edits
    .filter(({ entry }) => !entries.includes(entry))
    .reduce((list, { entry, seen }) => list.toSpliced(seen.indexOf(entry), 0, entry), entries)
  if (rows.length === 0) return <p className="muted">{t(`memory.empty.${at.target}`)}</p>

  return (
    <ul className="entries stack plain-list">
      {rows.map((entry) => {
        const draft = edits.find((edit) => edit.entry === entry)
        const index = entries.indexOf(entry)
        if (draft)
          return (
            <li key={draft.id ?? entry}>
              <EditEntry
                at={at}
                draft={draft}
                entries={entries}
                onClose={(shown) => (justEdited.current = shown)}
              />
            </li>
          )
        return (
          <li
            key={entry}
            ref={takeFocus(entry)}
            className="entry"
            onPointerEnter={() => onPoint(entry)}
            onPointerLeave={() => onPoint(undefined)}
            {...dragging(entry, index)}
          >
            <EntryCard
              at={at}
              entry={entry}
              entries={entries}
              hints={hints.filter((hint) => hint.entry === entry)}
              findings={withheld.find((item) => item.entry === entry)?.findings ?? []}
              onMove={(by) => reorder(index, index + by)}
            />
          </li>
        )
      })}
    </ul>
  )
}
