// The form's controls for when a job runs, and the text that they stand for.
import { MINUTE_MS } from '#shared/lib'
import { inUnits, wallTime, type Schedule } from '#shared/schedules'

export const KINDS = ['once', 'interval', 'cron'] as const
export const UNITS = ['minute', 'hour', 'day'] as const
export const PRESETS = ['daily', 'weekdays', 'weekly', 'monthly', 'custom'] as const

/** Holds the values for every kind of schedule, so that switching kinds loses nothing. */
export interface Timing {
  kind: (typeof KINDS)[number]
  moment: string
  amount: string
  unit: (typeof UNITS)[number]
  preset: (typeof PRESETS)[number]
  weekday: string
  time: string
  expr: string
}

/** Returns the empty string while a required control is empty. */
export function whenOf({ kind, moment, amount, unit, preset, weekday, time, expr }: Timing): string {
  if (kind === 'once') return moment
  if (kind === 'interval') return amount && `every ${amount} ${unit}s`
  if (preset === 'custom') return expr.trim()
  const [hour, minute] = time.split(':').map(Number)
  const days = { daily: '* * *', weekdays: '* * 1-5', weekly: `* * ${weekday}`, monthly: '1 * *' }[preset]
  return time && `${minute} ${hour} ${days}`
}

export function timingOf(schedule: Schedule | undefined, zone: string, now = Date.now()): Timing {
  const at = schedule?.kind === 'once' ? schedule.at : now + 60 * MINUTE_MS
  const { unit, count } = inUnits(schedule?.kind === 'interval' ? schedule.minutes : 60)
  const expr = schedule?.kind === 'cron' ? schedule.expr : '0 9 * * *'
  const [, minute, hour, weekday = ''] = /^(\d+) (\d+) \S+ \* (\S+)$/.exec(expr) ?? []
  const timing: Timing = {
    kind: 'cron',
    moment: wallTime(at, zone).slice(0, 16),
    amount: String(count),
    unit,
    preset: 'custom',
    weekday: /^[0-6]$/.test(weekday) ? weekday : '1',
    time: hour && minute ? `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}` : '09:00',
    expr,
  }
  const preset = PRESETS.find((one) => whenOf({ ...timing, preset: one }) === expr) ?? 'custom'
  return { ...timing, kind: schedule?.kind ?? 'cron', preset }
}
