import { ChevronRight, LoaderCircle } from 'lucide-react'
import { useState } from 'react'
import { showSession, t, useRemote } from '#renderer/lib'
import { Markdown, Notice, ProblemNotice } from '#renderer/ui'
import type { Job, JobOutput } from '#shared/schedules'
import { StatusIcon } from './status-icon.tsx'
import { useWords } from './words.ts'

/** A job's kept outputs, with the latest open. */
export function Results({ profile, job, zone }: { profile: string; job: Job; zone: string }) {
  const { moment } = useWords(zone)
  const { value: outputs, problem } = useRemote('schedules.outputs', { profile, id: job.id }, ['schedules'])
  const [toggled, setToggled] = useState<Record<string, boolean>>({})
  const { running, last } = job
  // A crashed run has no output file until the next scheduler tick.
  const crashError = outputs && outputs[0]?.status !== 'failed' && last?.error
  return (
    <section className="job-results" aria-label={t('schedules.results')}>
      <h3 className="section-label">{t('schedules.results')}</h3>
      <ProblemNotice problem={problem} />
      {crashError && <Notice tone="warn">{crashError}</Notice>}
      {running && (
        <output className="row result-head">
          <LoaderCircle className="spin muted" />
          {t(`schedules.running.${running.by}`)}
        </output>
      )}
      {outputs?.length === 0 && !running && <p className="muted">{t('schedules.noResults')}</p>}
      {outputs?.map((output, index) => {
        const isOpen = toggled[output.name] ?? index === 0
        return (
          <article key={output.name}>
            <button
              type="button"
              className="row result-head"
              aria-expanded={isOpen}
              onClick={() => setToggled({ ...toggled, [output.name]: !isOpen })}
            >
              <StatusIcon status={output.status} />
              <span className="figures">{moment(output.at)}</span>
              <span className="grow muted">{t(`schedules.statuses.${output.status}`)}</span>
              <ChevronRight className="muted chevron" />
            </button>
            {isOpen && <Result profile={profile} id={job.id} output={output} />}
          </article>
        )
      })}
    </section>
  )
}

interface ResultProps {
  profile: string
  id: string
  output: JobOutput
}

function Result({ profile, id, output: { name, sessionId } }: ResultProps) {
  const { value, problem } = useRemote('schedules.output', { profile, id, name })
  const [isWhole, setWhole] = useState(false)
  return (
    <div className="stack result-body">
      <ProblemNotice problem={problem} />
      {value && <Markdown text={isWhole ? value.whole : value.result} />}
      <div className="row wrap small result-links">
        {sessionId && (
          <button type="button" className="link" onClick={() => showSession(profile, sessionId)}>
            {t('schedules.openSession')}
          </button>
        )}
        <button type="button" className="link" onClick={() => setWhole(!isWhole)}>
          {t(isWhole ? 'schedules.resultOnly' : 'schedules.wholeFile')}
        </button>
      </div>
    </div>
  )
}
