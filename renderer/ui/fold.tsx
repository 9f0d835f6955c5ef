import './fold.css'
import { ChevronRight } from 'lucide-react'
import { useState, type ReactNode } from 'react'

/** One line that opens to its detail. The detail is not rendered until then. */
export function Fold({
  icon,
  title,
  startsOpen = false,
  children,
}: {
  icon: ReactNode
  title: string
  startsOpen?: boolean
  children: ReactNode
}) {
  const [open, setOpen] = useState(startsOpen)
  return (
    <details className="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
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
