import { useState } from 'react'
import { call, t } from '#renderer/lib'
import { Button, ConfirmDialog, SecretDialog } from '#renderer/ui'
import type { TelegramSetup } from '#shared/gateway'

export function TelegramToken({ profile, place }: { profile: string; place: TelegramSetup['token'] }) {
  const [editing, setEditing] = useState<'set' | 'remove'>()
  const close = () => setEditing(undefined)
  return (
    <div className="row">
      <div className="grow">
        <h3>{t('telegram.token')}</h3>
        <p className="muted small">{t(`telegram.tokenIn.${place ?? 'none'}`)}</p>
      </div>
      {place === 'file' && (
        <Button tone="quiet" label={t('telegram.removeToken')} onClick={() => setEditing('remove')}>
          {t('providerKeys.remove')}
        </Button>
      )}
      <Button onClick={() => setEditing('set')}>
        {t(place ? 'telegram.replaceToken' : 'telegram.addToken')}
      </Button>
      {editing === 'set' && (
        <SecretDialog
          title={t('telegram.tokenTitle')}
          label={t('telegram.token')}
          hint={t('telegram.tokenHint')}
          save={(token) => call('telegram.setToken', { profile, token })}
          onClose={close}
        />
      )}
      {editing === 'remove' && (
        <ConfirmDialog
          title={t('telegram.removeToken')}
          verb={t('providerKeys.remove')}
          tone="danger"
          onConfirm={() => call('telegram.setToken', { profile }).then(close)}
          onClose={close}
        >
          <p>{t('telegram.removeTokenText')}</p>
        </ConfirmDialog>
      )}
    </div>
  )
}
