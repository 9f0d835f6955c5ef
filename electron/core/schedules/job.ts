import type { Profile } from '#core/config'
import { isRecord, MINUTE_MS, oneLine, textOf, truncate, valueAt } from '#shared/lib'
import { failure, problem, problemOf, type Problem } from '#shared/problems'
import { instantOf, offsetAt, type Job, type Schedule } from '#shared/schedules'
import { isMatch } from './cron.ts'
import { isJobId, numberOf, type Entry } from './jobs-file.ts'
import { isSet, whyLeftToHermes, skillsOf } from './needs.ts'
import type { Options } from './options.ts'
import { GRACE_MS, nextAfter, parseMoment, readSchedule } from './schedule.ts'

export const defaultName = (prompt: string, skills: string[]) =>
  truncate(oneLine(prompt) || skills[0] || '', 50)

/** The entries by id. If two share an id, the first wins. */
export function namedEntries(entries: unknown[]): Map<string, Entry> {
  const named = new Map<string, Entry>()
  for (const entry of entries)
    if (isRecord(entry) && isJobId(entry.id) && !named.has(entry.id)) named.set(entry.id, entry)
  return named
}

/** By its id, or else by its name. */
export function findEntry(entries: unknown[], ref: string): { id: string; entry: Entry } {
  const named = [...namedEntries(entries)].map(([id, entry]) => ({ id, entry }))
  const alike = named.filter(({ entry }) => textOf(entry.name).toLowerCase() === ref.toLowerCase())
  const found = named.find(({ id }) => id === ref) ?? (ref && alike.length === 1 ? alike[0] : undefined)
  if (found) return found
  if (alike.length > 1)
    throw failure('jobAmbiguous', { name: ref, ids: alike.map(({ id }) => id).join(', ') })
  throw failure('jobMissing', { name: ref })
}

function nextRunOf(
  entry: Entry,
  schedule: Schedule | undefined,
  now: number,
  zone: string,
): number | undefined {
  const stored = parseMoment(entry.next_run_at)
  if (stored === undefined)
    return schedule?.kind === 'once' && !entry.last_run_at && schedule.at >= now - GRACE_MS
      ? schedule.at
      : undefined
  if (schedule?.kind !== 'cron' || isMatch(schedule.expr, stored, zone)) return stored
  // The stored time may use another UTC offset, from before a change of zone or daylight saving.
  const sameWall = instantOf(textOf(entry.next_run_at).slice(0, 19), zone)
  // croniter 6.0 applies a daylight-saving shift twice.
  const since = parseMoment(entry.last_run_at ?? entry.created_at) ?? stored
  const unshifted = stored + offsetAt(stored, zone) - offsetAt(since, zone)
  const meant = [sameWall, unshifted].find(
    (time) => !Number.isNaN(time) && isMatch(schedule.expr, time, zone),
  )
  // A run that was asked for by hand is not on the minute. Any other is from before the expression was edited.
  return meant ?? (stored % MINUTE_MS === 0 ? nextAfter(schedule, now, zone) : stored)
}

function lastOf(entry: Entry): Job['last'] {
  const at = parseMoment(entry.last_run_at)
  const error = textOf(entry.last_error) || undefined
  if (at === undefined || !entry.last_status) return undefined
  if (entry.last_status === 'ok') return { at, status: 'ok' }
  return error === problem('jobStopped').message ? { at, status: 'stopped' } : { at, status: 'failed', error }
}

function scheduleOf(entry: Entry): { schedule?: Schedule; unread?: Problem } {
  try {
    return { schedule: readSchedule(entry.schedule) }
  } catch (error) {
    return { unread: problem('jobNeedsSchedule', { cause: problemOf(error) }) }
  }
}

export function readJob(profile: Profile, entry: Entry, options: Options): Job {
  const { zone } = options
  const id = textOf(entry.id)
  const prompt = typeof entry.prompt === 'string' ? entry.prompt : textOf(entry.prompt)
  const skills = skillsOf(entry)
  const { schedule, unread } = scheduleOf(entry)
  const limit = numberOf(valueAt(entry, ['repeat', 'times'])) ?? 0
  const completed = numberOf(valueAt(entry, ['repeat', 'completed'])) ?? 0
  const isSpent = entry.state === 'completed' || (limit > 0 && completed >= limit)
  const isOn = (entry.enabled === undefined || isSet(entry.enabled)) && entry.state !== 'paused'
  const state = isSpent ? 'completed' : isOn ? 'scheduled' : 'paused'
  const nextRunAt =
    state === 'scheduled' ? nextRunOf(entry, schedule, profile.host.now(), zone.name) : undefined
  return {
    id,
    name: oneLine(textOf(entry.name)) || defaultName(prompt, skills) || textOf(entry.script) || id,
    prompt,
    skills,
    model: textOf(entry.model) || undefined,
    provider: textOf(entry.provider) || undefined,
    baseUrl: textOf(entry.base_url) || undefined,
    workdir: textOf(entry.workdir) || undefined,
    schedule,
    display:
      textOf(entry.schedule_display) ||
      textOf(valueAt(entry, ['schedule', 'display'])) ||
      textOf(entry.schedule),
    state,
    repeat: { times: limit > 0 ? limit : undefined, completed },
    nextRunAt,
    isMistimed:
      nextRunAt === undefined ? schedule?.kind !== 'once' : nextRunAt !== parseMoment(entry.next_run_at),
    last: lastOf(entry),
    leftToHermes: unread ?? whyLeftToHermes(profile, entry, options),
  }
}
