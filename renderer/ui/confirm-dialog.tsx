import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAction } from '#renderer/lib'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { ProblemNotice } from './notice.tsx'

interface ConfirmDialogProps {
  title: string
  /** The text of the button that confirms. */
  verb: string
  tone?: 'primary' | 'danger'
  icon?: LucideIcon
  disabled?: boolean
  /** Refuses to close while the work runs, so that a failure is seen. */
  staysWhileBusy?: boolean
  /** Closing the dialog on success is left to this function. */
  onConfirm(this: void): Promise<unknown>
  onClose(this: void): void
  /** As a function, gets `confirm` for a field that submits on Enter. */
  children: ReactNode | ((confirm: () => void) => ReactNode)
}

/** Runs one action when confirmed, and shows its progress and its failure. */
export function ConfirmDialog(props: ConfirmDialogProps) {
  const {
    title,
    verb,
    tone = 'primary',
    icon,
    disabled,
    staysWhileBusy,
    onConfirm,
    onClose,
    children,
  } = props
  const { run, busy, problem } = useAction()
  const confirm = () => disabled || run(onConfirm)
  return (
    <Dialog
      title={title}
      onClose={() => (staysWhileBusy && busy) || onClose()}
      action={
        <Button tone={tone} icon={icon} busy={busy} disabled={disabled} onClick={confirm}>
          {verb}
        </Button>
      }
    >
      {typeof children === 'function' ? children(confirm) : children}
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
