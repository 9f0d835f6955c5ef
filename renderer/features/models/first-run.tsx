import { t } from '#renderer/lib'
import './first-run.css'
import logo from '../../../resources/icon.svg'
import { ProblemNotice } from '#renderer/ui'
import type { ProfileStatus } from '#shared/profiles'
import { LocalModels } from './local/local-models.tsx'
import { ServerFinder } from './local/server-finder.tsx'
import { ModelForm } from './model-form.tsx'

export function FirstRun({ status }: { status: ProfileStatus }) {
  const { problem } = status.model
  return (
    <div className="scroll">
      <div className="first-run stack">
        <header>
          <img src={logo} alt="" width={40} height={40} />
          <h1>{t('setup.title')}</h1>
          <p className="muted">{t('setup.text')}</p>
        </header>
        {problem?.code !== 'noModel' && <ProblemNotice tone="warn" problem={problem} />}
        <div className="first-run-ways">
          <section className="stack">
            <div>
              <h2>{t('local.title')}</h2>
              <p className="muted">{t('local.text')}</p>
            </div>
            <LocalModels profile={status.id} firstRun />
          </section>
          <section className="stack">
            <div>
              <h2>{t('local.hosted')}</h2>
              <p className="muted">{t('local.hostedText')}</p>
            </div>
            <ModelForm status={status} firstRun />
            <hr />
            <ServerFinder profile={status.id} />
          </section>
        </div>
        <p className="muted small verbatim">{t('setup.where', { path: status.path })}</p>
      </div>
    </div>
  )
}
