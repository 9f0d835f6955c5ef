import './telegram-settings.css'
import { useTranslation } from 'react-i18next'
import { call } from '#renderer/lib/ipc.ts'
import { useRemote } from '#renderer/lib/remote.ts'
import { ProblemNotice, Warnings } from '#renderer/ui/notice.tsx'
import { NumberField } from '#renderer/ui/number-field.tsx'
import { LIMITS } from '#shared/lib'
import { ServiceSwitch, ToolsSwitch } from './service.tsx'
import { AllowList, Strangers } from './telegram-people.tsx'
import { TelegramToken } from './telegram-token.tsx'

export function TelegramSettings({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const { value: setup, problem } = useRemote('telegram.setup', { profile }, ['config', 'services'])
  return (
    <section className="stack telegram" aria-label={t('gateway.names.telegram')}>
      <div>
        <h2>{t('gateway.names.telegram')}</h2>
        <p className="muted">{t('telegram.about')}</p>
      </div>
      <ProblemNotice problem={problem} />
      {!setup && !problem && <p className="muted">{t('common.loading')}</p>}
      {setup && (
        <>
          <TelegramToken profile={profile} place={setup.token} />
          <ServiceSwitch
            profile={profile}
            service="telegram"
            label={t('telegram.enable')}
            hint={t('telegram.oneProgram')}
          />
          <AllowList profile={profile} people={setup.people} />
          <Warnings problems={setup.warnings} />
          <Strangers profile={profile} strangers={setup.strangers} />
          <NumberField
            label={t('telegram.idle')}
            hint={t('telegram.idleHint')}
            value={setup.idleMinutes}
            min={0}
            max={LIMITS.idleMinutes}
            onSave={(minutes) => call('telegram.setIdle', { profile, minutes })}
          />
          <ToolsSwitch profile={profile} service="telegram" />
        </>
      )}
    </section>
  )
}
