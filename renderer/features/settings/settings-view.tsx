import './settings.css'
import { ExternalMemorySettings } from '#renderer/features/external-memory'
import { ApiSettings, TelegramSettings } from '#renderer/features/gateway'
import { KeySettings, LocalSettings, ModelSection } from '#renderer/features/models'
import { CarryOverSettings, ToolSettings } from '#renderer/features/tools'
import { CommandSettings } from '#renderer/features/workspace'
import {
  call,
  SECTION_NAMES,
  SETTINGS_SECTIONS,
  showSettings,
  t,
  useRemote,
  useSettings,
} from '#renderer/lib'
import { Button, Heading, report, saveSettings, Switch, toast, Unloaded } from '#renderer/ui'
import { SUBSYSTEMS } from '#shared/changes'
import { useRef, useEffect } from 'react'
import { LearningSettings } from './learning-settings.tsx'
import { SoulSettings } from './soul-settings.tsx'
import { StorageSettings } from './storage-settings.tsx'
import { WindowSettings } from './window-settings.tsx'

const SETTLING_MS = 1000

const PAGES = {
  general: General,
  tools: ToolSettings,
  hermes: CarryOverSettings,
  surfaces: Surfaces,
  recall: ExternalMemorySettings,
  storage: StorageSettings,
}

export function SettingsView({ profile }: { profile: string }) {
  const shown = useSettings((settings) => settings.shown)
  const page = SETTINGS_SECTIONS[shown.section]
  const Page = PAGES[page]
  const content = useRef<HTMLDivElement>(null)
  // The sections above it are still filling in, so the place is kept for a moment.
  useEffect(() => {
    const observer = new ResizeObserver(() =>
      content.current?.querySelector(`[data-section=${shown.section}]`)?.scrollIntoView(),
    )
    if (shown.section === 'general') content.current?.scrollIntoView()
    else if (content.current) observer.observe(content.current)
    const timer = setTimeout(() => observer.disconnect(), SETTLING_MS)
    return () => {
      clearTimeout(timer)
      observer.disconnect()
    }
  }, [shown])
  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.settings')}</h1>
      </header>
      <div className="settings-split">
        <ul className="settings-list plain-list" aria-label={t('gateway.pages.label')}>
          {SECTION_NAMES.map((section) => (
            <li key={section}>
              <button
                type="button"
                className="nav-item row"
                aria-current={section === shown.section ? 'page' : undefined}
                onClick={() => showSettings(section, profile)}
              >
                <span className="clip">{t(`gateway.pages.${section}`)}</span>
              </button>
            </li>
          ))}
        </ul>
        <div key={page} className="scroll">
          <div ref={content} className="settings">
            <Page profile={profile} />
          </div>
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
      <div data-section="local" />
      <LocalSettings profile={profile} />
      <div data-section="keys" />
      <KeySettings profile={profile} />
      <div data-section="soul" />
      <SoulSettings profile={profile} />
      <div data-section="learning" />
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
      <div data-section="commands" />
      <CommandSettings profile={profile} />
      <div data-section="window" />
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
