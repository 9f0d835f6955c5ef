import { t } from '#renderer/lib'
import './overlays.css'
import { Dialog as Base } from '@base-ui/react/dialog'
import { X } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { Button, IconButton } from './button.tsx'

interface DialogProps {
  title: string
  wide?: boolean
  onClose(this: void): void
  /** The main action, which stands after Cancel. */
  action?: ReactNode
  /** Replaces the Cancel button, for dialogs in which declining has an effect. */
  cancel?: ReactNode
  children: ReactNode
}

/**
 * Open while rendered. To protect drafts it ignores outside clicks, and needs a second Escape once a text
 * area has input.
 */
export function Dialog({ title, wide, onClose, action, cancel, children }: DialogProps) {
  const popup = useRef<HTMLDivElement>(null)
  const firstField = () =>
    popup.current?.querySelector<HTMLElement>('textarea, input:not([type=checkbox])') ?? popup.current
  const [prose, setProse] = useState<'none' | 'typed' | 'warned'>('none')
  function dismiss(_: boolean, { event }: { event: Event }) {
    if (prose === 'typed') setProse('warned')
    else if (!(event instanceof KeyboardEvent && event.repeat)) onClose()
  }
  return (
    <Base.Root open disablePointerDismissal onOpenChange={dismiss}>
      <Base.Portal>
        <Base.Backdrop className="backdrop" />
        <Base.Popup
          ref={popup}
          className={wide ? 'dialog wide' : 'dialog'}
          initialFocus={firstField}
          onInput={({ target }) =>
            target instanceof HTMLTextAreaElement && setProse(target.value ? 'typed' : 'none')
          }
        >
          <header className="row">
            <Base.Title className="grow">{title}</Base.Title>
            <IconButton icon={X} label={t('common.close')} onClick={onClose} />
          </header>
          <div className="scroll stack">{children}</div>
          {action && (
            <footer className="row">
              <span className="grow warn small" aria-live="polite">
                {prose === 'warned' && t('common.escapeAgain')}
              </span>
              {cancel ?? <Button onClick={onClose}>{t('common.cancel')}</Button>}
              {action}
            </footer>
          )}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  )
}
