import { call, refresh, t, useAnswer, useRemote } from '#renderer/lib'
import { Choice, Notice, report, Switch } from '#renderer/ui'
import type { Preferences } from '#shared/app'
import { LANGUAGES, OWN_NAMES } from '#shared/i18n'
import { EVERY_PROFILE } from '#shared/profiles'

const THEMES = ['system', 'light', 'dark'] as const

export function WindowSettings() {
  const notificationsFail = useAnswer('app.notificationsFail', {}).value
  const state = useRemote('app.state', {}).value
  const hasTray = useRemote('app.hasTray', {}).value
  if (!state) return null
  const { preferences, downloadsDictionaries } = state
  const set = (changes: Partial<Preferences>) =>
    report(call('app.setPreferences', changes).then(() => refresh(EVERY_PROFILE, ['profiles'])))

  return (
    <section className="stack">
      <h2>{t('settings.sections.window')}</h2>
      {notificationsFail && <Notice tone="warn">{t('settings.notificationsFail')}</Notice>}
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
      <div className="row">
        <span className="grow">{t('settings.language')}</span>
        <Choice
          label={t('settings.language')}
          value={preferences.language}
          options={['system', ...LANGUAGES]}
          name={(language) => (language === 'system' ? t('settings.systemLanguage') : OWN_NAMES[language])}
          onChange={(language) => set({ language })}
        />
      </div>
      <Switch
        label={t('settings.spellCheck')}
        hint={downloadsDictionaries ? t('settings.spellCheckDownloads') : undefined}
        checked={preferences.spellCheck}
        onChange={(spellCheck) => set({ spellCheck })}
      />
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
