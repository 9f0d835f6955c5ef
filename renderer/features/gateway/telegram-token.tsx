import { useState } from 'react'
import { call, t, useAction } from '#renderer/lib'
import { Button, Dialog, ProblemNotice, SecretDialog } from '#renderer/ui'
import type { TelegramSetup } from '#shared/gateway'

interface DialogProps {
  profile: string
  onClose(this: void): void
}

export function TelegramToken({ profile, place }: { profile: string; place: TelegramSetup['token'] }) {
  const [editing, setEditing] = useState<'set' | 'remove'>()
  const common = { profile, onClose: () => setEditing(undefined) }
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
      {editing === 'set' && <SetToken {...common} />}
      {editing === 'remove' && <RemoveToken {...common} />}
    </div>
  )
}

function SetToken({ profile, onClose }: DialogProps) {
  return (
    <SecretDialog
      title={t('telegram.tokenTitle')}
      label={t('telegram.token')}
      hint={t('telegram.tokenHint')}
      save={(token) => call('telegram.setToken', { profile, token })}
      onClose={onClose}
    />
  )
}

function RemoveToken({ profile, onClose }: DialogProps) {
  const action = useAction()
  const remove = () => action.run(() => call('telegram.setToken', { profile }).then(onClose))
  return (
    <Dialog
      title={t('telegram.removeToken')}
      onClose={onClose}
      action={
        <Button tone="danger" busy={action.busy} onClick={remove}>
          {t('providerKeys.remove')}
        </Button>
      }
    >
      <p>{t('telegram.removeTokenText')}</p>
      <ProblemNotice problem={action.problem} />
    </Dialog>
  )
}
