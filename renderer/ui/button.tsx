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

/** For a button whose place another takes, such as the next item's or Stop: a double click would press that too. */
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
