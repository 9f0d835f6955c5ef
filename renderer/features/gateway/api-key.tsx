import { useState } from 'react'
import { call, t, useAction } from '#renderer/lib'
import { Button, Dialog, ProblemNotice, report, SecretDialog, toast } from '#renderer/ui'
import type { ApiSettings } from '#shared/gateway'

interface DialogProps {
  onClose(this: void): void
}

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
      {dialog === 'enter' && <EnterKey profile={profile} replaces={state === 'set'} onClose={close} />}
      {dialog === 'generate' && <ReplaceKey generate={generate} onClose={close} />}
    </div>
  )
}

function EnterKey({ profile, replaces, onClose }: DialogProps & { profile: string; replaces: boolean }) {
  return (
    <SecretDialog
      title={t('api.enterTitle')}
      label={t('api.key')}
      hint={t('api.enterHint')}
      save={(key) => call('api.setKey', { profile, key })}
      onClose={onClose}
    >
      {replaces && <p>{t('api.replaceText')}</p>}
    </SecretDialog>
  )
}

function ReplaceKey({ generate, onClose }: DialogProps & { generate(this: void): Promise<void> }) {
  const action = useAction()
  return (
    <Dialog
      title={t('api.replaceTitle')}
      onClose={onClose}
      action={
        <Button tone="danger" busy={action.busy} onClick={() => action.run(() => generate().then(onClose))}>
          {t('api.replace')}
        </Button>
      }
    >
      <p>{t('api.replaceText')}</p>
      <ProblemNotice problem={action.problem} />
    </Dialog>
  )
}
