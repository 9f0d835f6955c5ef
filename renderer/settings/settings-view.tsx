import './settings.css'
import { useTranslation } from 'react-i18next'
import { SUBSYSTEMS } from '#shared/changes.ts'
import type { Preferences } from '#shared/ipc/app.ts'
import { EVERY_PROFILE } from '#shared/profiles.ts'
import { call } from '../lib/ipc.ts'
import { refresh, useRemote } from '../lib/remote.ts'
import { Choice, Switch } from '../ui/fields.tsx'
import { Unloaded } from '../ui/states.tsx'
import { report } from '../ui/toasts.tsx'
import { CommandSettings } from '../workspace/command-settings.tsx'
import { KeySettings } from './key-settings.tsx'
import { ModelForm } from './model-form.tsx'

const THEMES = ['system', 'light', 'dark'] as const

export function SettingsView({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const { value: status, problem } = useRemote('profile.status', { profile })
  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('nav.settings')}</h1>
      </header>
      {status ? (
        <div className="scroll">
          <div className="settings">
            <section className="stack">
              <div>
                <h2>{t('settings.model')}</h2>
                <p className="muted">{t('settings.sharedWithHermes', { profile })}</p>
              </div>
              <ModelForm status={status} />
            </section>
            <KeySettings profile={profile} />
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
            <CommandSettings profile={profile} />
            <WindowSettings />
          </div>
        </div>
      ) : (
        <Unloaded problem={problem} />
      )}
    </div>
  )
}

function WindowSettings() {
  const { t } = useTranslation()
  const preferences = useRemote('app.state', {}).value?.preferences
  const hasTray = useRemote('app.hasTray', {}).value
  if (!preferences) return null
  const set = (changes: Partial<Preferences>) =>
    report(call('app.setPreferences', changes).then(() => refresh(EVERY_PROFILE, ['profiles'])))

  return (
    <section className="stack">
      <h2>{t('settings.window')}</h2>
      <div className="row">
        <span className="grow">{t('settings.theme')}</span>
        <Choice
          label={t('settings.theme')}
          value={preferences.theme}
          options={THEMES}
          name={(theme) => t(`settings.themes.${theme}`)}
          onChange={(theme) => set({ theme })}
        />
      </div>
      <Switch
        label={t('settings.notify')}
        checked={preferences.notify}
        onChange={(notify) => set({ notify })}
      />
      <Switch
        label={t('settings.keepInTray')}
        hint={hasTray === false ? t('settings.noTray') : undefined}
        checked={preferences.keepInTray}
        onChange={(keepInTray) => set({ keepInTray })}
      />
      <Switch
        label={t('settings.startAtLogin')}
        checked={preferences.startAtLogin}
        onChange={(startAtLogin) => set({ startAtLogin })}
      />
    </section>
  )
}
