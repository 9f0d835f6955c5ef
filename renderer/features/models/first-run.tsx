import { t } from '#renderer/lib'
import './first-run.css'
import logo from '../../../resources/icon.svg'
import { Heading, ProblemNotice } from '#renderer/ui'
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
            <Heading title={t('local.title')} about={t('local.text')} />
            <LocalModels profile={status.id} firstRun />
          </section>
          <section className="stack">
            <Heading title={t('local.hosted')} about={t('local.hostedText')} />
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
