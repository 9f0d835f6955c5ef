// What stays with a provider, wherever the user might think it gone.
import { useTranslation } from 'react-i18next'
import { say } from '#renderer/lib/i18n.ts'
import { call } from '#renderer/lib/ipc.ts'
import { useAction } from '#renderer/lib/use-action.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Dialog } from '#renderer/ui/dialog.tsx'
import { Notice, ProblemNotice } from '#renderer/ui/notice.tsx'
import type { RecallStatus } from '#shared/external-memory'
import { nameOf, useRecallStatus } from './status.ts'

export function DeletionAdvice({ deletion }: Pick<RecallStatus, 'deletion'>) {
  return deletion.map((advice) => (
    <p key={advice.message} className="muted verbatim">
      {say(advice)}
    </p>
  ))
}

export function ProviderKeepsCopy({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const deletion = useRecallStatus(profile).value?.deletion ?? []
  if (deletion.length === 0) return null
  return (
    <Notice tone="warn">
      <p>{t('recall.keepsCopy')}</p>
      <DeletionAdvice deletion={deletion} />
    </Notice>
  )
}

interface TurnOffProps {
  profile: string
  status: RecallStatus
  onClose(this: void): void
}

export function TurnOffDialog({ profile, status, onClose }: TurnOffProps) {
  const { t } = useTranslation()
  const { run, busy, problem } = useAction()
  return (
    <Dialog
      title={t('recall.offTitle', { name: nameOf(status) })}
      onClose={onClose}
      action={
        <Button
          tone="danger"
          busy={busy}
          onClick={() => run(() => call('recall.off', { profile }).then(onClose))}
        >
          {t('recall.offAction')}
        </Button>
      }
    >
      <p>
        {t('recall.offText')} {status.unsent > 0 && t('recall.offDrops', { count: status.unsent })}
      </p>
      <DeletionAdvice deletion={status.deletion} />
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}
