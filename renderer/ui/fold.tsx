import './fold.css'
import { ChevronRight } from 'lucide-react'
import { useState, type ReactNode } from 'react'

/** One line that opens to its detail. The detail is not rendered until then. */
export function Fold({
  icon,
  title,
  startsOpen = false,
  onToggle,
  children,
}: {
  icon: ReactNode
  title: string
  startsOpen?: boolean
  onToggle?(this: void, open: boolean): void
  children: ReactNode
}) {
  const [open, setOpen] = useState(startsOpen)
  function toggle({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
    setOpen(currentTarget.open)
    onToggle?.(currentTarget.open)
  }
  return (
    <details className="fold" open={open} onToggle={toggle}>
      <summary className="row">
        {icon}
        <span className="clip">{title}</span>
        <ChevronRight className="chevron" />
      </summary>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      {open && <div tabIndex={0}>{children}</div>}
    </details>
  )
}
