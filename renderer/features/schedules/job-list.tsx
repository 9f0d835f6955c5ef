import { LoaderCircle } from 'lucide-react'
import { useRef } from 'react'
import { t } from '#renderer/lib'
import { Time, useListCursor } from '#renderer/ui'
import type { Job } from '#shared/schedules'
import { StatusIcon } from './status-icon.tsx'
import { chooseJob } from './store.ts'
import { useWords } from './words.ts'

interface Props {
  profile: string
  jobs: Job[]
  current: Job
  zone: string
}

export function JobList({ profile, jobs, current, zone }: Props) {
  const rows = useRef<HTMLUListElement>(null)
  const { onKeyDown } = useListCursor(jobs, jobs.indexOf(current), (job) => {
    chooseJob(profile, job.id)
    rows.current?.querySelectorAll('button')[jobs.indexOf(job)]?.focus()
  })
  return (
    <section>
      <ul ref={rows} className="plain-list scroll" aria-label={t('schedules.list')}>
        {jobs.map((job) => (
          <li key={job.id}>
            <button
              type="button"
              className="list-row"
              data-current={job === current}
              aria-current={job === current}
              tabIndex={job === current ? 0 : -1}
              onClick={() => chooseJob(profile, job.id)}
              onKeyDown={onKeyDown}
            >
              <Summary job={job} zone={zone} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}

function Summary({ job, zone }: { job: Job; zone: string }) {
  const words = useWords(zone)
  return (
    <span className="grow lines">
      <span className="row">
        <span className="grow clip job-name">{job.name}</span>
        {job.leftToHermes && <span className="badge warn">{t('schedules.left')}</span>}
      </span>
      <span className="muted small clip">{words.schedule(job)}</span>
      <span className="row muted small">
        {job.running && <LoaderCircle className="spin" />}
        <span className="grow clip">{words.next(job)}</span>
        {job.last && !job.running && (
          <span className="row job-last">
            <StatusIcon status={job.last.status} />
            <span className="job-status">{t(`schedules.statuses.${job.last.status}`)}</span>
            <Time at={job.last.at} />
          </span>
        )}
      </span>
    </span>
  )
}
