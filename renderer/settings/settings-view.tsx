import './settings.css'
import { useTranslation } from 'react-i18next'
import { SUBSYSTEMS } from '#shared/changes.ts'
import { call } from '../lib/ipc.ts'
import { useRemote } from '../lib/remote.ts'
import { Switch } from '../ui/fields.tsx'
import { Unloaded } from '../ui/states.tsx'
import { report } from '../ui/toasts.tsx'
import { CommandSettings } from '../workspace/command-settings.tsx'
import { KeySettings } from './key-settings.tsx'
import { LearningSettings } from './learning-settings.tsx'
import { ModelForm } from './model-form.tsx'
import { SoulSettings } from './soul-settings.tsx'
import { WindowSettings } from './window-settings.tsx'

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
          </div>
        </div>
      ) : (
        <Unloaded problem={problem} />
      )}
    </div>
  )
}
