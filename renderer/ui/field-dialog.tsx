import { useId, useState, type ComponentProps, type ReactNode } from 'react'
import { preventingDefault, t, useAction } from '#renderer/lib'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { TextField } from './fields.tsx'
import { ProblemNotice } from './notice.tsx'

interface FieldDialogProps {
  title: string
  label: string
  hint: string
  verb: string
  input: Pick<ComponentProps<'input'>, 'type' | 'placeholder' | 'spellCheck'>
  save(this: void, text: string): Promise<unknown>
  onClose(this: void): void
  /** Shown above the field. */
  children?: ReactNode
}

/** Asks for one line of text, and stays open with the error if saving fails. */
export function FieldDialog({ title, label, hint, verb, input, save, onClose, children }: FieldDialogProps) {
  const [text, setText] = useState('')
  const action = useAction()
  const form = useId()
  return (
    <Dialog
      title={title}
      onClose={onClose}
      action={
        <Button type="submit" form={form} tone="primary" busy={action.busy} disabled={!text.trim()}>
          {verb}
        </Button>
      }
    >
      <form
        id={form}
        className="stack"
        onSubmit={preventingDefault(() => action.run(() => save(text).then(onClose)))}
      >
        {children}
        <TextField label={label} hint={hint} {...input} value={text} onChange={setText} />
        <ProblemNotice problem={action.problem} />
      </form>
    </Dialog>
  )
}

/** Takes a key or a token. */
export function SecretDialog(props: Omit<FieldDialogProps, 'verb' | 'input'>) {
  return <FieldDialog {...props} verb={t('common.save')} input={{ type: 'password' }} />
}
