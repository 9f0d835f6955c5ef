import { useTranslation } from 'react-i18next'
import { setDeclined } from '#renderer/features/skills'
import { call } from '#renderer/lib/ipc.ts'
import { useRemote } from '#renderer/lib/remote.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Switch } from '#renderer/ui/fields.tsx'
import { ProblemNotice } from '#renderer/ui/notice.tsx'
import { NumberField } from '#renderer/ui/number-field.tsx'
import { report } from '#renderer/ui/toasts.tsx'
import { VisibleText } from '#renderer/ui/visible-text.tsx'
import { SUBSYSTEMS } from '#shared/changes'

const MAX_INTERVAL = 10_000

export function LearningSettings({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const { value: learning, problem } = useRemote('skills.learning', { profile }, ['config'])
  return (
    <section className="stack">
      <div>
        <h2>{t('learning.title')}</h2>
        <p className="muted">{t('learning.about')}</p>
      </div>
      <ProblemNotice problem={problem} />
      {learning && (
        <>
          {SUBSYSTEMS.map((subsystem) => (
            <NumberField
              key={subsystem}
              label={t(`learning.interval.${subsystem}`)}
              hint={t(`learning.${learning[subsystem] > 0 ? 'intervalHint' : 'intervalOff'}.${subsystem}`)}
              value={learning[subsystem]}
              min={0}
              max={MAX_INTERVAL}
              onSave={(interval) => call('skills.setInterval', { profile, subsystem, interval })}
            />
          ))}
          <Switch
            label={t('learning.guard')}
            hint={t('learning.guardHint')}
            checked={learning.guarded}
            onChange={(on) => report(call('skills.setGuard', { profile, on }))}
          />
          <TrustedRepositories profile={profile} />
        </>
      )}
    </section>
  )
}

function TrustedRepositories({ profile }: { profile: string }) {
  const { t } = useTranslation()
  const { value: paths, problem } = useRemote('skills.trusted', { profile }, ['config'])

  async function untrust(path: string) {
    await call('skills.untrust', { profile, path })
    // That is an answer, so no chat asks again.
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
