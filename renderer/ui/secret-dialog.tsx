import { useId, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAction } from '../lib/use-action.ts'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { Field } from './fields.tsx'
import { ProblemNotice } from './notice.tsx'

interface SecretDialogProps {
  title: string
  label: string
  hint: string
  save(this: void, secret: string): Promise<unknown>
  onClose(this: void): void
  /** Stands above the field. */
  children?: ReactNode
}

/** Takes a key or a token. It stays open, with the cause, if that is refused. */
export function SecretDialog({ title, label, hint, save, onClose, children }: SecretDialogProps) {
  const { t } = useTranslation()
  const [secret, setSecret] = useState('')
  const action = useAction()
  const form = useId()
  return (
    <Dialog
      title={title}
      onClose={onClose}
      action={
        <Button type="submit" form={form} tone="primary" busy={action.busy} disabled={!secret.trim()}>
          {t('common.save')}
        </Button>
      }
    >
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault()
          action.run(() => save(secret).then(onClose))
        }}
      >
        {children}
        <Field label={label} hint={hint}>
          {(id) => (
            <input
              id={id}
              className="input"
              type="password"
              value={secret}
              onChange={(event) => setSecret(event.target.value)}
            />
          )}
        </Field>
        <ProblemNotice problem={action.problem} />
      </form>
    </Dialog>
  )
}
