import { useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatBytes, type LocalModel } from '#shared/local.ts'
import { call } from '../lib/ipc.ts'
import { useAction } from '../lib/use-action.ts'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Field } from '../ui/fields.tsx'
import { Notice, ProblemNotice } from '../ui/notice.tsx'

export function RemoveDialog({ model, onClose }: { model: LocalModel; onClose(this: void): void }) {
  const { t, i18n } = useTranslation()
  const action = useAction()
  const { file, name, received, usedBy } = model
  return (
    <Dialog
      title={t('local.removeTitle', { name })}
      onClose={onClose}
      action={
        <Button
          tone="danger"
          busy={action.busy}
          onClick={() => action.run(() => call('local.remove', { file }).then(onClose))}
        >
          {t('local.remove')}
        </Button>
      }
    >
      <p className="verbatim">
        {t('local.removeText', { file, size: formatBytes(received, i18n.language) })}
      </p>
      {usedBy.length > 0 && (
        <Notice tone="warn">
          {t('local.usedBy', {
            count: usedBy.length,
            names: new Intl.ListFormat(i18n.language).format(usedBy),
          })}
        </Notice>
      )}
      <ProblemNotice problem={action.problem} />
    </Dialog>
  )
}

export function HubDialog({ profile, onClose }: { profile: string; onClose(this: void): void }) {
  const { t } = useTranslation()
  const [source, setSource] = useState('')
  const action = useAction()
  const form = useId()
  return (
    <Dialog
      title={t('local.hubTitle')}
      onClose={onClose}
      action={
        <Button type="submit" form={form} tone="primary" busy={action.busy} disabled={!source.trim()}>
          {t('local.download')}
        </Button>
      }
    >
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault()
          action.run(() => call('local.download', { profile, source }).then(onClose))
        }}
      >
        <Field label={t('local.hubField')} hint={t('local.hubHint')}>
          {(id) => (
            <input
              id={id}
              className="input"
              spellCheck={false}
              placeholder="owner/repo/file.gguf"
              value={source}
              onChange={(event) => setSource(event.target.value)}
            />
          )}
        </Field>
        <ProblemNotice problem={action.problem} />
      </form>
    </Dialog>
  )
}
