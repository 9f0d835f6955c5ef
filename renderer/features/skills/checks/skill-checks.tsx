import './checks.css'
import { FlaskConical, Play, Square } from 'lucide-react'
import { ModelPicker } from '#renderer/features/models/model-picker.tsx'
import { i18n, t, useRemote } from '#renderer/lib'
import { Button, firstClick, Fold, ProblemNotice } from '#renderer/ui'
import { CHECKS_FILE, type SkillCheck } from '#shared/checks'
import type { ModelChoice } from '#shared/models'
import type { SkillSummary } from '#shared/skills'
import { useState } from 'react'
import { Progress } from './progress.tsx'
import { RunResult } from './run-result.tsx'
import { runChecks, stopJob, useJob, useRunProblems } from './store.ts'

interface SkillChecksProps {
  profile: string
  skill: SkillSummary
  /** The chat whose repository brings the skill, if one does. */
  sessionId?: string
}

export function SkillChecks({ profile, skill: { key }, sessionId }: SkillChecksProps) {
  const place = { profile, key, sessionId }
  const { value, problem } = useRemote('checks.read', place, ['skills'])
  const model = useRemote('profile.status', { profile }).value?.model.model
  const job = useJob(profile, key)
  const [choice, setChoice] = useState<ModelChoice>()
  const [isPicking, setPicking] = useState(false)
  const runProblem = useRunProblems((problems) => problems[`${profile}/${key}`])

  if (!value && problem) return problem.code === 'skillGone' ? null : <ProblemNotice problem={problem} />
  if (!value || (value.checks.length === 0 && !value.problem && !job))
    return <p className="checks muted small">{value ? t('checks.hint', { file: CHECKS_FILE }) : '\u00a0'}</p>

  const { checks, runs } = value
  return (
    <section className="checks stack" aria-label={t('checks.title')}>
      <header className="row">
        <h3 className="section-label">{t('checks.title')}</h3>
        <span className="checks-status grow muted small">
          {job ? (
            <Progress progress={job.progress} before={t('checks.starting')} />
          ) : (
            <button
              type="button"
              className="link clip"
              title={t('rules.checkModel')}
              onClick={() => setPicking(true)}
            >
              {choice?.model ?? model}
            </button>
          )}
        </span>
        <Button
          icon={job ? Square : Play}
          disabled={!job && checks.length === 0}
          // The second click of a double click would stop what the first began.
          onClick={firstClick(() => (job ? stopJob(profile, key) : void runChecks(place, choice)))}
        >
          {t(job ? 'checks.stop' : 'checks.run')}
        </Button>
      </header>
      {isPicking && (
        <ModelPicker
          profile={profile}
          held={{ title: t('rules.checkModel'), choice, onChoose: setChoice }}
          onClose={() => setPicking(false)}
        />
      )}
      <ProblemNotice problem={value.problem ?? runProblem} />
      {checks.length > 0 && (
        <div>
          {checks.map((check, index) => (
            <Fold key={index} icon={<FlaskConical />} title={check.name}>
              <Definition check={check} />
            </Fold>
          ))}
        </div>
      )}
      {runs.length > 0 ? (
        <ul className="plain-list" aria-label={t('checks.results')}>
          {runs.map((run) => (
            <RunResult
              key={`${run.provider}/${run.model}`}
              run={run}
              canRerun={!job && checks.length > 0}
              onRerun={() => void runChecks(place, run)}
            />
          ))}
        </ul>
      ) : (
        checks.length > 0 && <p className="muted small">{t('checks.notRun')}</p>
      )}
    </section>
  )
}

function Definition({ check }: { check: SkillCheck }) {
  const either = new Intl.ListFormat(i18n.language, { type: 'disjunction' })
  const quote = (text: string) => `“${text}”`
  const facts = [
    ['prompt', [check.prompt]],
    ['files', Object.keys(check.files)],
    ['expect', check.expect.map((texts) => either.format(texts.map(quote)))],
    ['forbid', check.forbid.map(quote)],
    ['unchanged', check.unchanged],
  ] as const
  return (
    <dl>
      {facts
        .filter(([, lines]) => lines.length > 0)
        .map(([name, lines]) => (
          <div key={name}>
            <dt>{t(`checks.${name}`)}</dt>
            <dd className="verbatim">{lines.join('\n')}</dd>
          </div>
        ))}
    </dl>
  )
}
