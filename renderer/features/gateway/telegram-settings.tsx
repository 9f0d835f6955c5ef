import './telegram-settings.css'
import { t, useRemote } from '#renderer/lib'
import { Heading, NumberField, ProblemNotice, saveSettings, Warnings } from '#renderer/ui'
import { LIMITS } from '#shared/lib'
import { ServiceSwitch, ToolsSwitch } from './service.tsx'
import { AllowList, Strangers } from './telegram-people.tsx'
import { TelegramToken } from './telegram-token.tsx'

export function TelegramSettings({ profile }: { profile: string }) {
  const { value: setup, problem } = useRemote('telegram.setup', { profile }, ['config', 'services'])
  return (
    <section className="stack telegram" aria-label={t('gateway.names.telegram')}>
      <Heading title={t('gateway.names.telegram')} about={t('telegram.about')} />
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
            onSave={(minutes) => saveSettings(profile, { 'talaria.telegram.idle_reset_minutes': minutes })}
          />
          <ToolsSwitch profile={profile} service="telegram" />
        </>
      )}
    </section>
  )
}
