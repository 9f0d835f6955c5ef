// Schedules and their times in words, for the window and the command line.
import cronstrue from 'cronstrue'
// oxlint-disable-next-line import/no-unassigned-import -- a language registers itself
import 'cronstrue/locales/fr.js'
// oxlint-disable-next-line import/no-unassigned-import -- a language registers itself
import 'cronstrue/locales/ko.js'
import { MINUTE_MS } from '#shared/lib'
import { phrase, type Phrase } from '#shared/problems'
import { inUnits } from './time.ts'
import type { Job } from './types.ts'

const EVERY = { minute: 'everyMinute', hour: 'everyHour', day: 'everyDay' } as const
const EVERY_FEW = { minute: 'everyFewMinutes', hour: 'everyFewHours', day: 'everyFewDays' } as const

export function momentWords(at: number, timeZone: string, language: string): string {
  const isNear = Math.abs(at - Date.now()) < 180 * 1440 * MINUTE_MS
  return new Date(at).toLocaleString(language, {
    timeZone,
    weekday: 'short',
    year: isNear ? undefined : 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  })
}

/** "in 5 minutes" */
export function waitWords(waitMs: number, language: string): string {
  const minutes = Math.ceil(waitMs / MINUTE_MS)
  const format = new Intl.RelativeTimeFormat(language)
  if (minutes < 90) return format.format(minutes, 'minute')
  if (minutes < 36 * 60) return format.format(Math.round(minutes / 60), 'hour')
  return format.format(Math.round(minutes / 1440), 'day')
}

export function scheduleWords(
  { schedule, display }: Pick<Job, 'schedule' | 'display'>,
  zone: string,
  language = 'en',
  say = (text: Phrase) => text.message,
): string {
  if (!schedule) return display
  if (schedule.kind === 'once')
    return say(phrase('onceAt', { time: momentWords(schedule.at, zone, language) }))
  if (schedule.kind === 'interval') {
    const { unit, count } = inUnits(schedule.minutes)
    return say(count === 1 ? phrase(EVERY[unit]) : phrase(EVERY_FEW[unit], { amount: count }))
  }
  try {
    // By default cronstrue describes a daily job as "At 09:00", which reads like a one-off.
    const verbose = /^\d+ [\d,]+ \* \* \*$/.test(schedule.expr)
    return cronstrue.toString(schedule.expr, { locale: language, verbose, trimHoursLeadingZero: true })
  } catch {
    // What cannot be put into words is shown as written.
    return schedule.expr
  }
}
