import { setDeclined } from '#renderer/features/skills'
import { call, t, useRemote } from '#renderer/lib'
import {
  Button,
  Heading,
  ProblemNotice,
  report,
  SettingNumber,
  SettingSwitch,
  usePlainSettings,
  VisibleText,
} from '#renderer/ui'
import { SUBSYSTEMS } from '#shared/changes'

const MAX_INTERVAL = 10_000
const INTERVALS = { memory: 'memory.nudge_interval', skills: 'skills.creation_nudge_interval' } as const

export function LearningSettings({ profile }: { profile: string }) {
  const settings = usePlainSettings(profile)
  return (
    <section className="stack">
      <Heading title={t('learning.title')} about={t('learning.about')} />
      {settings && (
        <>
          {SUBSYSTEMS.map((subsystem) => (
            <SettingNumber
              key={subsystem}
              label={t(`learning.interval.${subsystem}`)}
              hint={t(
                `learning.${settings[INTERVALS[subsystem]] > 0 ? 'intervalHint' : 'intervalOff'}.${subsystem}`,
              )}
              profile={profile}
              name={INTERVALS[subsystem]}
              min={0}
              max={MAX_INTERVAL}
            />
          ))}
          <SettingSwitch
            label={t('noted.setting')}
            hint={t('noted.settingHint')}
            profile={profile}
            name="talaria.auto_recall"
          />
          <SettingSwitch
            label={t('learning.guard')}
            hint={t('learning.guardHint')}
            profile={profile}
            name="skills.guard_agent_created"
          />
          <TrustedRepositories profile={profile} />
        </>
      )}
    </section>
  )
}

function TrustedRepositories({ profile }: { profile: string }) {
  const { value: paths, problem } = useRemote('skills.trusted', { profile }, ['config'])

  async function untrust(path: string) {
    await call('skills.untrust', { profile, path })
    // Counts as declining, so that no chat asks about this repository again.
    setDeclined(profile, path, true)
  }
  return (
    <div>
      {t('learning.trusted')}
      <ProblemNotice problem={problem} />
      {paths && (
        <p className="muted small">{t(paths.length > 0 ? 'learning.trustedHint' : 'learning.noneTrusted')}</p>
      )}
      {paths && paths.length > 0 && (
        <ul className="trusted-list plain-list" aria-label={t('learning.trusted')}>
          {[...new Set(paths)].map((path) => (
            <li key={path} className="row">
              <span className="grow mono verbatim">
                <VisibleText text={path} />
              </span>
              <Button label={t('learning.untrustPath', { path })} onClick={() => report(untrust(path))}>
                {t('learning.untrust')}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
