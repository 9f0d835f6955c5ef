import './overlays.css'
import { Dialog as Base } from '@base-ui/react/dialog'
import { X } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from './button.tsx'

interface DialogProps {
  title: string
  wide?: boolean
  onClose(this: void): void
  /** The main action, which stands after Cancel. */
  action?: ReactNode
  /** Stands in for Cancel, where declining is an answer. */
  cancel?: ReactNode
  children: ReactNode
}

/** Open for as long as it is rendered. A click beside it does not close it, as it may hold a draft. */
export function Dialog({ title, wide, onClose, action, cancel, children }: DialogProps) {
  const { t } = useTranslation()
  const popup = useRef<HTMLDivElement>(null)
  const firstField = () =>
    popup.current?.querySelector<HTMLElement>('textarea, input:not([type=checkbox])') ?? popup.current
  return (
    <Base.Root open disablePointerDismissal onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className="backdrop" />
        <Base.Popup ref={popup} className={wide ? 'dialog wide' : 'dialog'} initialFocus={firstField}>
          <header className="row">
            <Base.Title className="grow">{title}</Base.Title>
            <Button tone="quiet" icon={X} label={t('common.close')} onClick={onClose} />
          </header>
          <div className="scroll stack">{children}</div>
          {action && (
            <footer className="row">
              {cancel ?? <Button onClick={onClose}>{t('common.cancel')}</Button>}
              {action}
            </footer>
          )}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  )
}
