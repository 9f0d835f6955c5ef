import { useState, type ReactNode } from 'react'
import { t } from '#renderer/lib'
import { Button } from '#renderer/ui'

const PAGE = 50

interface PagedProps<Item> {
  label: string
  className?: string
  items: readonly Item[]
  /** Gives an `li` with a key. */
  children(this: void, item: Item, index: number): ReactNode
}

/** A long list whose rows have buttons. Unlike in a virtual one, Tab reaches every row on show. */
export function Paged<Item>({ label, className = '', items, children }: PagedProps<Item>) {
  const [shown, setShown] = useState(PAGE)
  return (
    <div className="stack">
      <ul className={`plain-list ${className}`} aria-label={label}>
        {items.slice(0, shown).map((item, index) => children(item, index))}
      </ul>
      {items.length > shown && (
        <Button tone="quiet" onClick={() => setShown(shown * 2)}>
          {t('skills.showMore', { left: items.length - shown })}
        </Button>
      )}
    </div>
  )
}
