import { call, i18n, t, useAction } from '#renderer/lib'
import { Button, Dialog, FieldDialog, Notice, ProblemNotice } from '#renderer/ui'
import { formatBytes, type LocalModel } from '#shared/models'

export function RemoveDialog({ model, onClose }: { model: LocalModel; onClose(this: void): void }) {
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
  return (
    <FieldDialog
      title={t('local.hubTitle')}
      label={t('local.hubField')}
      hint={t('local.hubHint')}
      verb={t('local.download')}
      input={{ spellCheck: false, placeholder: 'owner/repo/file.gguf' }}
      save={(source) => call('local.download', { profile, source })}
      onClose={onClose}
    />
  )
}
