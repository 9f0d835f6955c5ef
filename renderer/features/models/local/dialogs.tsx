import { call, i18n, t } from '#renderer/lib'
import { ConfirmDialog, FieldDialog, Notice } from '#renderer/ui'
import { formatBytes, type LocalModel } from '#shared/models'

export function RemoveDialog({ model, onClose }: { model: LocalModel; onClose(this: void): void }) {
  const { file, name, received, usedBy } = model
  return (
    <ConfirmDialog
      title={t('local.removeTitle', { name })}
      verb={t('local.remove')}
      tone="danger"
      onConfirm={() => call('local.remove', { file }).then(onClose)}
      onClose={onClose}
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
    </ConfirmDialog>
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
