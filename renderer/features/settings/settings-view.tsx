import './settings.css'
import { useTranslation } from 'react-i18next'
import { RecallSettings } from '#renderer/features/external-memory'
import { ApiSettings, TelegramSettings } from '#renderer/features/gateway'
import { KeySettings, LocalSettings, ModelSection } from '#renderer/features/models'
import { CommandSettings } from '#renderer/features/workspace'
import { call } from '#renderer/lib/ipc.ts'
import { useRemote } from '#renderer/lib/remote.ts'
import { SETTINGS_PAGES, showSettings, useSettings } from '#renderer/lib/settings-page.ts'
import { Choice, Switch } from '#renderer/ui/fields.tsx'
import { Unloaded } from '#renderer/ui/states.tsx'
import { report } from '#renderer/ui/toasts.tsx'
import { SUBSYSTEMS } from '#shared/changes'
import { LearningSettings } from './learning-settings.tsx'
import { SoulSettings } from './soul-settings.tsx'
import { WindowSettings } from './window-settings.tsx'

const PAGES = { general: General, surfaces: Surfaces, recall: RecallSettings }

export function SettingsView({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const page = useSettings((settings) => settings.page)
  const Page = PAGES[page]
  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.settings')}</h1>
        <Choice
          label={t('gateway.pages.label')}
          value={page}
          options={SETTINGS_PAGES}
          name={(name) => t(`gateway.pages.${name}`)}
          onChange={(chosen) => showSettings(chosen, profile)}
        />
      </header>
      <div key={page} className="scroll">
        <div className="settings">
          <Page profile={profile} />
        </div>
      </div>
    </div>
  )
}

function Surfaces({ profile }: { profile: string }) {
  return (
    <>
      <ApiSettings profile={profile} />
      <TelegramSettings profile={profile} />
    </>
  )
}

function General({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const { value: status, problem } = useRemote('profile.status', { profile })
  if (!status) return <Unloaded problem={problem} />
  return (
    <>
      <ModelSection status={status} />
      <LocalSettings profile={profile} />
      <KeySettings profile={profile} />
      <SoulSettings profile={profile} />
      <section className="stack">
        <h2>{t('nav.approvals')}</h2>
        {SUBSYSTEMS.map((subsystem) => (
          <Switch
            key={subsystem}
            label={t(`settings.approval.${subsystem}`)}
            hint={t(`settings.approvalHint.${subsystem}`)}
            checked={status.approval[subsystem]}
            onChange={(on) => report(call('profile.setApproval', { profile, subsystem, on }))}
          />
        ))}
      </section>
      <LearningSettings profile={profile} />
      <CommandSettings profile={profile} />
      <WindowSettings />
    </>
  )
}
