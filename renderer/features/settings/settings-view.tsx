import './settings.css'
import { Activity, useState, type ComponentType } from 'react'
import { ExternalMemorySettings } from '#renderer/features/external-memory'
import { ApiSettings, TelegramSettings } from '#renderer/features/gateway'
import { KeySettings, LocalSettings, ModelSection } from '#renderer/features/models'
import { CarryOverSettings, ToolSettings } from '#renderer/features/tools'
import { CommandSettings } from '#renderer/features/workspace'
import {
  type SettingsSection,
  call,
  SETTINGS_SECTIONS,
  showSettings,
  t,
  useRemote,
  useSettings,
} from '#renderer/lib'
import { Button, Heading, report, saveSettings, Switch, toast, Unloaded } from '#renderer/ui'
import { SUBSYSTEMS } from '#shared/changes'
import { LearningSettings } from './learning-settings.tsx'
import { SoulSettings } from './soul-settings.tsx'
import { StorageSettings } from './storage-settings.tsx'
import { WindowSettings } from './window-settings.tsx'

const PAGES: Record<SettingsSection, ComponentType<{ profile: string }>[]> = {
  model: [ModelSettings],
  local: [LocalSettings],
  keys: [KeySettings],
  soul: [SoulSettings],
  learning: [ApprovalSettings, LearningSettings],
  commands: [CommandSettings],
  tools: [ToolSettings],
  surfaces: [ApiSettings, TelegramSettings],
  recall: [ExternalMemorySettings],
  window: [WindowSettings, Diagnostics],
  storage: [StorageSettings],
  hermes: [CarryOverSettings],
}

export function SettingsView({ profile }: { profile: string }) {
  const shown = useSettings(({ section }) => section)
  // A section that was visited is hidden, not removed, so that its forms keep what was typed.
  const [visited, setVisited] = useState([shown])
  if (!visited.includes(shown)) setVisited([...visited, shown])
  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.settings')}</h1>
      </header>
      <div className="settings-split">
        <ul className="settings-list plain-list" aria-label={t('settings.sections.label')}>
          {SETTINGS_SECTIONS.map((section) => (
            <li key={section}>
              <button
                type="button"
                className="nav-item row"
                aria-current={section === shown ? 'page' : undefined}
                onClick={() => showSettings(section, profile)}
              >
                {t(`settings.sections.${section}`)}
              </button>
            </li>
          ))}
        </ul>
        {visited.map((section) => (
          <Activity key={section} mode={section === shown ? 'visible' : 'hidden'}>
            <div className="scroll">
              <div className="settings">
                {PAGES[section].map((Part, at) => (
                  <Part key={at} profile={profile} />
                ))}
              </div>
            </div>
          </Activity>
        ))}
      </div>
    </div>
  )
}

function ModelSettings({ profile }: { profile: string }) {
  const { value: status, problem } = useRemote('profile.status', { profile })
  return status ? <ModelSection status={status} /> : <Unloaded problem={problem} />
}

function ApprovalSettings({ profile }: { profile: string }) {
  const { value: status, problem } = useRemote('profile.status', { profile })
  if (!status) return <Unloaded problem={problem} />
  return (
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
  )
}

function Diagnostics({ profile }: { profile: string }) {
  const copy = () =>
    call('app.copyDiagnostics', { profile }).then(() => toast(t('settings.diagnosticsCopied')))
  return (
    <section className="row">
      <Heading className="grow" title={t('settings.diagnostics')} about={t('settings.diagnosticsHint')} />
      <Button onClick={() => report(copy())}>{t('settings.copyDiagnostics')}</Button>
    </section>
  )
}
