import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'quiet' | 'danger'
  icon?: LucideIcon
  /** Names a button that has only an icon. */
  label?: string
  busy?: boolean
  shortcut?: string
}

/** Ignores the second click of a double click, which could hit another button that has moved into the same place. */
export const firstClick = (act: () => unknown) => (event: { detail: number }) => {
  if (event.detail < 2) act()
}

export function Button({
  tone,
  icon: Icon,
  label,
  busy,
  shortcut,
  children,
  className,
  ...rest
}: ButtonProps) {
  const classes = ['button', tone, !children && 'icon-only', className].filter(Boolean).join(' ')
  return (
    <button type="button" className={classes} aria-label={label} title={label} aria-busy={busy} {...rest}>
      {busy && Icon ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  )
}

/** A quiet button that shows only its icon. */
export function IconButton(
  props: Omit<ButtonProps, 'tone' | 'children'> & { icon: LucideIcon; label: string },
) {
  return <Button tone="quiet" {...props} />
}
