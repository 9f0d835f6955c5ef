import { Pause, Pencil, Play, RotateCw, Square, Trash2 } from 'lucide-react'
import { Fragment, useState } from 'react'
import { call, t, useAction } from '#renderer/lib'
import { Button, ConfirmDialog, firstClick, Notice, ProblemNotice } from '#renderer/ui'
import type { Job } from '#shared/schedules'
import { Results } from './results.tsx'
import { useWords } from './words.ts'

interface Props {
  profile: string
  job: Job
  zone: string
}

export function JobPane({ profile, job, zone, onEdit }: Props & { onEdit(this: void): void }) {
  const [run, change] = [useAction(), useAction()]
  const [isRemoving, setRemoving] = useState(false)
  const { id, state, running, leftToHermes } = job
  const isPaused = state === 'paused'
  const canStop = running?.by === 'here'
  const runOrStop = () =>
    canStop
      ? change.run(() => call('schedules.stop', { profile, id }), 'stop')
      : run.run(() => call('schedules.run', { profile, id }))

  return (
    <section className="job-pane" aria-label={job.name}>
      <header className="toolbar">
        <h2 className="grow clip" title={job.name}>
          {job.name}
        </h2>
        {state !== 'removed' && (
          <Button
            icon={canStop ? Square : Play}
            disabled={!canStop && Boolean(leftToHermes ?? running)}
            onClick={firstClick(runOrStop)}
          >
            {t(canStop ? 'schedules.stop' : 'schedules.run')}
          </Button>
        )}
        {(isPaused || state === 'scheduled') && (
          <Button
            tone="quiet"
            icon={isPaused ? RotateCw : Pause}
            title={t(isPaused ? 'schedules.resume' : 'schedules.pause')}
            onClick={firstClick(() =>
              change.run(
                () => call('schedules.setPaused', { profile, id, paused: !isPaused }),
                isPaused ? 'resume' : 'pause',
              ),
            )}
          >
            {t(isPaused ? 'schedules.resume' : 'schedules.pause')}
          </Button>
        )}
        {state !== 'removed' && (
          <Button tone="quiet" icon={Pencil} title={t('common.edit')} onClick={onEdit}>
            {t('common.edit')}
          </Button>
        )}
        <Button tone="quiet" icon={Trash2} title={t('schedules.remove')} onClick={() => setRemoving(true)}>
          {t('schedules.remove')}
        </Button>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="scroll padded stack" tabIndex={0}>
        <ProblemNotice problem={change.problem ?? run.problem} />
        <ProblemNotice problem={leftToHermes} tone="warn" />
        {state === 'removed' ? (
          <Notice>{t('schedules.removedNote')}</Notice>
        ) : (
          <Facts job={job} zone={zone} />
        )}
        <Results profile={profile} job={job} zone={zone} />
      </div>
      {isRemoving && <RemoveDialog profile={profile} job={job} onClose={() => setRemoving(false)} />}
    </section>
  )
}

function Facts({ job, zone }: Omit<Props, 'profile'>) {
  const words = useWords(zone)
  const { prompt, nextRunAt, schedule } = job
  const { times, completed } = job.repeat
  const facts = {
    when: words.schedule(job),
    nextRun: nextRunAt === undefined ? t(`schedules.states.${job.state}`) : words.moment(nextRunAt),
    runs: times && schedule?.kind !== 'once' ? t('schedules.runsOf', { completed, times }) : undefined,
    skills: job.skills.join(', ') || t('schedules.pinnedOnly'),
    model:
      [job.model, job.baseUrl ?? job.provider].filter(Boolean).join(' · ') || t('schedules.profileModel'),
    folder: job.workdir,
    prompt,
  }
  return (
    <dl className="facts job-facts">
      {(['when', 'nextRun', 'runs', 'skills', 'model', 'folder', 'prompt'] as const).map(
        (name) =>
          facts[name] && (
            <Fragment key={name}>
              <dt>{t(`schedules.${name}`)}</dt>
              <dd className="verbatim">{facts[name]}</dd>
            </Fragment>
          ),
      )}
    </dl>
  )
}

function RemoveDialog({ profile, job, onClose }: Omit<Props, 'zone'> & { onClose(this: void): void }) {
  return (
    <ConfirmDialog
      title={t('schedules.removeTitle', { name: job.name })}
      verb={t('schedules.remove')}
      tone="danger"
      onConfirm={() => call('schedules.remove', { profile, id: job.id }).then(onClose)}
      onClose={onClose}
    >
      <p>{t('schedules.removeText')}</p>
    </ConfirmDialog>
  )
}
