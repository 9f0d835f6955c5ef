import { useState } from 'react'
import { call, t } from '#renderer/lib'
import { Button, ConfirmDialog, report, SecretDialog, toast } from '#renderer/ui'
import type { ApiSettings } from '#shared/gateway'

export function ApiKey({ profile, state }: { profile: string; state: ApiSettings['key'] }) {
  const [dialog, setDialog] = useState<'enter' | 'generate'>()
  const close = () => setDialog(undefined)
  const generate = () => call('api.generateKey', { profile }).then(() => toast(t('api.generated')))
  return (
    <div className="row">
      <div className="grow">
        <p>{t('api.key')}</p>
        <p className="muted small">{t(`api.keyState.${state}`)}</p>
      </div>
      <Button tone="quiet" onClick={() => setDialog('enter')}>
        {t('api.enter')}
      </Button>
      <Button onClick={() => (state === 'set' ? setDialog('generate') : report(generate()))}>
        {t('api.generate')}
      </Button>
      {dialog === 'enter' && (
        <SecretDialog
          title={t('api.enterTitle')}
          label={t('api.key')}
          hint={t('api.enterHint')}
          save={(key) => call('api.setKey', { profile, key })}
          onClose={close}
        >
          {state === 'set' && <p>{t('api.replaceText')}</p>}
        </SecretDialog>
      )}
      {dialog === 'generate' && (
        <ConfirmDialog
          title={t('api.replaceTitle')}
          verb={t('api.replace')}
          tone="danger"
          onConfirm={() => generate().then(close)}
          onClose={close}
        >
          <p>{t('api.replaceText')}</p>
        </ConfirmDialog>
      )}
    </div>
  )
}
