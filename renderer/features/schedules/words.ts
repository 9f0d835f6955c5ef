import { i18n, say, t } from '#renderer/lib'
import { momentWords, scheduleWords, waitWords, type Job } from '#shared/schedules'

/** Schedules and times in the user's language and the profile's zone. */
export function useWords(zone: string) {
  const moment = (at: number) => momentWords(at, zone, i18n.language)
  return {
    moment,
    schedule: (job: Pick<Job, 'schedule' | 'display'>) => scheduleWords(job, zone, i18n.language, say),
    next({ running, state, nextRunAt }: Job): string {
      const now = Date.now()
      if (running) return t(`schedules.running.${running.by}`)
      if (nextRunAt === undefined) return t(`schedules.states.${state}`)
      if (nextRunAt <= now) return t('schedules.due', { time: moment(nextRunAt) })
      return t('schedules.next', { wait: waitWords(nextRunAt - now, i18n.language) })
    },
  }
}
