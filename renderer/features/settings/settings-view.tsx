import './settings.css'
import { ExternalMemorySettings } from '#renderer/features/external-memory'
import { ApiSettings, TelegramSettings } from '#renderer/features/gateway'
import { KeySettings, LocalSettings, ModelSection } from '#renderer/features/models'
import { CarryOverSettings, ToolSettings } from '#renderer/features/tools'
import { CommandSettings } from '#renderer/features/workspace'
import { call, SETTINGS_PAGES, showSettings, t, useRemote, useSettings } from '#renderer/lib'
import { Button, Choice, Heading, report, saveSettings, Switch, toast, Unloaded } from '#renderer/ui'
import { SUBSYSTEMS } from '#shared/changes'
import { LearningSettings } from './learning-settings.tsx'
import { SoulSettings } from './soul-settings.tsx'
import { WindowSettings } from './window-settings.tsx'

const PAGES = {
  general: General,
  tools: ToolSettings,
  hermes: CarryOverSettings,
  surfaces: Surfaces,
  recall: ExternalMemorySettings,
}

export function SettingsView({ profile }: { profile: string }) {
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
            onChange={(on) => report(saveSettings(profile, { [`${subsystem}.write_approval`]: on }))}
          />
        ))}
      </section>
      <LearningSettings profile={profile} />
      <CommandSettings profile={profile} />
      <WindowSettings />
      <section className="row">
        <Heading className="grow" title={t('settings.diagnostics')} about={t('settings.diagnosticsHint')} />
        <Button
          onClick={() =>
            report(
              call('app.copyDiagnostics', { profile }).then(() => toast(t('settings.diagnosticsCopied'))),
            )
          }
        >
          {t('settings.copyDiagnostics')}
        </Button>
      </section>
    </>
  )
}
