import './schedules.css'
import { CalendarClock, Globe, Plus } from 'lucide-react'
import { useState } from 'react'
import { ServiceSwitch, useGateway } from '#renderer/features/gateway'
import { t, useRemote } from '#renderer/lib'
import { Button, Empty, Unloaded, Warnings } from '#renderer/ui'
import type { Job } from '#shared/schedules'
import { JobForm } from './job-form.tsx'
import { JobList } from './job-list.tsx'
import { JobPane } from './job-pane.tsx'
import { usePeriodicRefresh, useSchedules } from './store.ts'
import { ZoneDialog } from './zone-dialog.tsx'

export function SchedulesView({ profile }: { profile: string }) {
  const { value: list, problem } = useRemote('schedules.list', { profile }, ['schedules', 'config'])
  const isOn = useGateway(profile)?.cron.enabled
  const chosen = useSchedules((schedules) => schedules.chosen[profile])
  // The form holds all that it needs, so that a draft outlives a list that fails to load.
  const [form, setForm] = useState<{ zone: string; job?: Job }>()
  const [isChoosingZone, setChoosingZone] = useState(false)
  usePeriodicRefresh(profile)

  const zone = list?.zone.name ?? ''
  const job = list?.jobs.find(({ id }) => id === chosen) ?? list?.jobs[0]
  const add = (
    <Button tone="primary" icon={Plus} disabled={!list} onClick={() => setForm({ zone })}>
      {t('schedules.add')}
    </Button>
  )
  return (
    <div className="view">
      <header className="view-header">
        <h1 className="grow">{t('nav.schedules')}</h1>
        {list && (
          <Button
            className="zone-button"
            icon={Globe}
            label={t('schedules.zone.change', { zone })}
            onClick={() => setChoosingZone(true)}
          >
            {zone}
          </Button>
        )}
        {add}
      </header>
      <div className="scheduler">
        <ServiceSwitch
          profile={profile}
          service="cron"
          label={t('schedules.scheduler.label')}
          hint={t(`schedules.scheduler.${isOn ? 'on' : list?.hermesTicks ? 'hermes' : 'off'}`)}
        />
      </div>
      <div className="banners stack">{list && <Warnings problems={list.problems} />}</div>
      {!list ? (
        <Unloaded problem={problem} />
      ) : job ? (
        <div className="split">
          <JobList profile={profile} jobs={list.jobs} current={job} zone={zone} />
          <JobPane
            key={job.id}
            profile={profile}
            job={job}
            zone={zone}
            onEdit={() => setForm({ zone, job })}
          />
        </div>
      ) : (
        <Empty icon={CalendarClock} title={t('schedules.emptyTitle')} text={t('schedules.emptyText')} />
      )}
      {form && <JobForm profile={profile} {...form} onClose={() => setForm(undefined)} />}
      {isChoosingZone && list && (
        <ZoneDialog profile={profile} zone={list.zone} onClose={() => setChoosingZone(false)} />
      )}
    </div>
  )
}
