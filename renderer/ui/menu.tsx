import './overlays.css'
import { Menu as Base } from '@base-ui/react/menu'
import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'

interface MenuProps {
  trigger: ReactElement
  align?: 'start' | 'end'
  children: ReactNode
}

export function Menu({ trigger, align = 'end', children }: MenuProps) {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner align={align} sideOffset={4}>
          <Base.Popup className="menu">{children}</Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  )
}

interface MenuItemProps {
  icon: LucideIcon
  danger?: boolean
  disabled?: boolean
  aside?: ReactNode
  onClick(this: void): void
  children: ReactNode
}

export function MenuItem({ icon: Icon, danger, aside, children, ...rest }: MenuItemProps) {
  return (
    <Base.Item className={danger ? 'menu-item bad' : 'menu-item'} {...rest}>
      <Icon className={danger ? undefined : 'muted'} />
      <span className="grow clip">{children}</span>
      {aside && <span className="muted small">{aside}</span>}
    </Base.Item>
  )
}

export function MenuSeparator() {
  return <Base.Separator className="menu-separator" />
}
