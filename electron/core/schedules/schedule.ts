// A schedule as people type it and as jobs.json holds it, and when it next fires.
import { MINUTE_MS, textOf, valueAt } from '#shared/lib'
import { failure } from '#shared/problems'
import { instantOf, wallTime, zonedTime, type Schedule } from '#shared/schedules'
import { checkCron, nextMatch } from './cron.ts'
import { numberOf } from './jobs-file.ts'

/** How far in the past Hermes still accepts a one-off's time. */
export const GRACE_MS = 2 * MINUTE_MS
const MOST_MINUTES = 100 * 366 * 1440
const DURATION = /^(?:(every|in)\s+)?(\d+)?\s*(m|mins?|minutes?|h|hrs?|hours?|d|days?)$/i
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?\s*(Z|[+-]\d\d:?\d\d)?)?$/i

/** Without a zone, a time that has no offset is the system's, as Hermes reads a stored one. */
export function parseMoment(value: unknown, zone?: string): number | undefined {
  const [, day, clock = '00:00', seconds = '', offset] = MOMENT.exec(textOf(value)) ?? []
  const wall = `${day}T${clock}${seconds}`
  // Date.parse would move 30 February into March.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined
  const time = offset || !zone ? Date.parse(wall + (offset ?? '')) : instantOf(wall, zone)
  return Number.isNaN(time) ? undefined : time
}

export function parseSchedule(written: string, now: number, zone: string): Schedule {
  const text = written.trim()
  const [, word = '', amount, unit = ''] = DURATION.exec(text) ?? []
  if (unit && (word || amount)) {
    const minutes = Number(amount ?? 1) * (/^d/i.test(unit) ? 1440 : /^h/i.test(unit) ? 60 : 1)
    if (minutes < 1 || minutes > MOST_MINUTES) throw failure('scheduleRange', { text })
    return /^in$/i.test(word)
      ? { kind: 'once', at: now + minutes * MINUTE_MS }
      : { kind: 'interval', minutes }
  }
  const at = parseMoment(text, zone)
  if (at !== undefined) return checkAhead({ kind: 'once', at }, now, zone)
  if (/^(@|[\d*][\d*,/-]*\s+[\d*][\d*,/-]*(\s|$))/.test(text)) return { kind: 'cron', expr: checkCron(text) }
  throw failure('scheduleUnknown', { text })
}

export function checkAhead(schedule: Schedule, now: number, zone: string): Schedule {
  if (schedule.kind === 'once' && schedule.at < now - GRACE_MS)
    throw failure('schedulePast', { time: clockText(schedule.at, zone), zone })
  return schedule
}

export const clockText = (time: number, zone: string) => wallTime(time, zone).slice(0, 16).replace('T', ' ')

/** It throws if Talaria cannot tell when that fires. */
export function readSchedule(stored: unknown): Schedule {
  const field = (name: string) => valueAt(stored, [name])
  const kind = field('kind')
  const at = parseMoment(field('run_at'))
  const minutes = numberOf(field('minutes')) ?? 0
  if (kind === 'cron') return { kind, expr: checkCron(textOf(field('expr'))) }
  if (kind === 'once' && at !== undefined) return { kind, at }
  if (kind === 'interval' && minutes >= 1 && minutes <= MOST_MINUTES) return { kind, minutes }
  throw failure('scheduleUnreadable')
}

export function storedSchedule(schedule: Schedule, zone: string) {
  if (schedule.kind === 'cron') return { ...schedule, display: schedule.expr }
  if (schedule.kind === 'interval') return { ...schedule, display: `every ${schedule.minutes}m` }
  const { kind, at } = schedule
  return { kind, run_at: zonedTime(at, zone), display: `once at ${clockText(at, zone)}` }
}

/** The run that follows one at that time. */
export function nextAfter(schedule: Schedule, time: number, zone: string): number | undefined {
  if (schedule.kind === 'once') return undefined
  return schedule.kind === 'cron' ? nextMatch(schedule.expr, time, zone) : time + schedule.minutes * MINUTE_MS
}

export const firstRun = (schedule: Schedule, now: number, zone: string) =>
  schedule.kind === 'once' ? schedule.at : nextAfter(schedule, now, zone)

export function nextRuns(schedule: Schedule, now: number, zone: string, count: number): number[] {
  const runs: number[] = []
  let at = firstRun(schedule, now, zone)
  while (at !== undefined && runs.length < count) {
    runs.push(at)
    at = nextAfter(schedule, at, zone)
  }
  return runs
}

export const storedTime = (time: number | undefined, zone: string) =>
  time === undefined ? null : zonedTime(time, zone)
