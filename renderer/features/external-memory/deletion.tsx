// Tells the user that a provider keeps its own copy of what was sent.
import { call, say, t } from '#renderer/lib'
import { ConfirmDialog, Notice } from '#renderer/ui'
import type { ExternalStatus } from '#shared/external-memory'
import { nameOf, useExternalStatus } from './status.ts'

export function DeletionAdvice({ deletion }: Pick<ExternalStatus, 'deletion'>) {
  return deletion.map((advice) => (
    <p key={advice.message} className="muted verbatim">
      {say(advice)}
    </p>
  ))
}

export function ProviderKeepsCopy({ profile }: { profile: string }) {
  const deletion = useExternalStatus(profile).value?.deletion ?? []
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
  status: ExternalStatus
  onClose(this: void): void
}

export function TurnOffDialog({ profile, status, onClose }: TurnOffProps) {
  return (
    <ConfirmDialog
      title={t('recall.offTitle', { name: nameOf(status) })}
      verb={t('recall.offAction')}
      tone="danger"
      onConfirm={() => call('recall.off', { profile }).then(onClose)}
      onClose={onClose}
    >
      <p>
        {t('recall.offText')} {status.unsent > 0 && t('recall.offDrops', { count: status.unsent })}
      </p>
      <DeletionAdvice deletion={status.deletion} />
    </ConfirmDialog>
  )
}
