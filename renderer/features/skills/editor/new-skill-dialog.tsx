import { useState } from 'react'
import { call, isEnter, t, useAction } from '#renderer/lib'
import { Button, Dialog, ProblemNotice, TextField } from '#renderer/ui'
import { MAIN_FILE } from '#shared/skills'
import { newDraft, openDraft } from './store.ts'

const FIELDS = ['name', 'category', 'description'] as const

/** Begins a draft. Nothing is written until it is saved in the editor. */
export function NewSkillDialog({ profile, onClose }: { profile: string; onClose(this: void): void }) {
  const [values, setValues] = useState({ name: '', category: '', description: '' })
  const action = useAction()
  const name = values.name.trim()
  const isFilled = name !== '' && values.description.trim() !== ''

  const start = () =>
    action.run(async () => {
      const text = await call('editor.start', { profile, ...values, body: t('editor.template', { name }) })
      openDraft(
        profile,
        newDraft({ name, category: values.category.trim(), files: [{ path: MAIN_FILE, text }] }),
      )
    })
  return (
    <Dialog
      title={t('editor.newSkill')}
      onClose={onClose}
      action={
        <Button tone="primary" busy={action.busy} disabled={!isFilled} onClick={start}>
          {t('editor.start')}
        </Button>
      }
    >
      {FIELDS.map((field) => (
        <TextField
          key={field}
          label={t(`editor.fields.${field}`)}
          hint={t(`editor.hints.${field}`)}
          spellCheck={field === 'description'}
          value={values[field]}
          onChange={(value) => {
            setValues({ ...values, [field]: value })
            action.clear()
          }}
          onKeyDown={(event) => isEnter(event) && isFilled && start()}
        />
      ))}
      <ProblemNotice problem={action.problem} />
    </Dialog>
  )
}
