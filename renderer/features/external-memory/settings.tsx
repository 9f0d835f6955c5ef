import { t } from '#renderer/lib'
import './external-memory.css'
import { Heading, Unloaded } from '#renderer/ui'
import { DeletionAdvice } from './deletion.tsx'
import { ProviderForm } from './provider-form.tsx'
import { ProviderStatus } from './provider-status.tsx'
import { useExternalStatus } from './status.ts'

export function ExternalMemorySettings({ profile }: { profile: string }) {
  const { value: status, problem } = useExternalStatus(profile)
  if (!status) return <Unloaded problem={problem} />
  return (
    <>
      <section className="stack">
        <Heading title={t('recall.title')} about={t('recall.about')} />
        <ProviderStatus key={profile} profile={profile} status={status} />
      </section>
      <section className="stack">
        <h2>{t(status.state === 'on' ? 'recall.change' : 'recall.choose')}</h2>
        <ProviderForm key={profile} profile={profile} status={status} />
      </section>
      {status.deletion.length > 0 && (
        <section className="stack">
          <h2>{t('recall.deletion')}</h2>
          <DeletionAdvice deletion={status.deletion} />
        </section>
      )}
    </>
  )
}
