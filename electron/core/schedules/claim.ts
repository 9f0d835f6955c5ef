// Claims a job for one run. jobs.json is advanced first, so that a crash cannot fire the job twice.
import { hostname } from 'node:os'
import type { Profile } from '#core/config'
import { newSessionId } from '#core/sessions'
import { isRecord } from '#shared/lib'
import { failure, Failure } from '#shared/problems'
import { zonedTime, type Job } from '#shared/schedules'
import { OUR_CLAIM, runningInHermes } from './hermes.ts'
import { findEntry, namedEntries, readJob } from './job.ts'
import { cronPath, editEntries, entryOf, lockIfFree, readEntries, type Entry } from './jobs-file.ts'
import { clearMark, markRun, readMarks, type HeldRun, type Mark } from './marks.ts'
import { loadValidOptions, type Options } from './options.ts'
import { freeOutputName } from './output.ts'
import { nextAfter, parseMoment, storedTime } from './schedule.ts'

export interface Claim extends Mark, HeldRun {
  /** `job` and `entry` are as they were before the claim. */
  job: Job
  entry: Entry
  options: Options
  /** False for an extra run by hand, which leaves the schedule and its count alone. */
  isDue: boolean
}

/** How often a running job renews its claim. */
export const RENEW_MS = 15_000

export const isOurs = ({ state, leftToHermes }: Job) => state === 'scheduled' && !leftToHermes
export const isDueBy = (job: Job, time: number) => isOurs(job) && (job.nextRunAt ?? Infinity) <= time
export const needsRescheduling = (job: Job) => isOurs(job) && job.isMistimed === true

/** Keeps Hermes from running a job. It ignores claims on repeating jobs, so their next run is pushed back. */
function hold(profile: Profile, entry: Entry, options: Options): void {
  const [now, zone] = [profile.host.now(), options.zone.name]
  const { schedule, nextRunAt = Infinity } = readJob(profile, entry, options)
  if (now - (parseMoment(isRecord(entry.fire_claim) && entry.fire_claim.at) ?? 0) > 8 * RENEW_MS) {
    entry.fire_claim = { at: zonedTime(now, zone), by: `${OUR_CLAIM}${hostname()}:${process.pid}` }
    if (schedule?.kind === 'once') entry.run_claim = entry.fire_claim
  }
  const until = now + 2 * RENEW_MS
  if (schedule && schedule.kind !== 'once' && nextRunAt <= until)
    entry.next_run_at = storedTime(nextAfter(schedule, until, zone), zone)
}

/** False if the job has been removed. */
export function renew(profile: Profile, { job, options }: Claim): Promise<boolean> {
  return editEntries(profile, (entries) => {
    const entry = entryOf(entries, job.id)
    if (entry) hold(profile, entry, options)
    return entry !== undefined
  })
}

/** Missed runs are made up by a single run. */
function advance(entry: Entry, { schedule, repeat }: Job, now: number, zone: string): void {
  const completed = repeat.completed + 1
  const next = schedule && completed < (repeat.times ?? Infinity) ? nextAfter(schedule, now, zone) : undefined
  entry.repeat = { times: null, ...(isRecord(entry.repeat) && entry.repeat), completed }
  entry.next_run_at = storedTime(next, zone)
  if (next === undefined) Object.assign(entry, { enabled: false, state: 'completed' })
}

async function take(
  profile: Profile,
  entry: Entry,
  job: Job,
  options: Options,
  isDue: boolean,
): Promise<Claim | undefined> {
  const [now, zone] = [profile.host.now(), options.zone.name]
  const mark = {
    startedAt: now,
    sessionId: newSessionId(now),
    output: await freeOutputName(profile, job.id, now, zone),
  }
  const held = await markRun(profile, job.id, mark)
  if (!held) return undefined
  const claim = { ...mark, ...held, job, entry: { ...entry }, options, isDue }
  if (isDue) advance(entry, job, now, zone)
  entry.fire_claim = null
  hold(profile, entry, options)
  return claim
}

/** Runs `work` with `mayFire` set if Hermes's tick lock was free, since Hermes may be firing due jobs otherwise. */
function claiming(
  profile: Profile,
  work: (entries: unknown[], claims: Claim[], mayFire: boolean) => Promise<void>,
): Promise<Claim[]> {
  return editEntries(profile, async (entries, save) => {
    const claims: Claim[] = []
    const unlock = await lockIfFree(cronPath(profile, '.tick.lock'))
    try {
      await work(entries, claims, unlock !== undefined)
      await save()
      return claims
    } catch (error) {
      for (const { release } of claims) release()
      for (const { job } of claims) await clearMark(profile, job.id)
      throw error
    } finally {
      unlock?.()
    }
  })
}

/** Claims up to `room` jobs due `by` then, most overdue first. Undefined while another scheduler ticks. */
export async function claimDue(
  profile: Profile,
  options: Options,
  by: number,
  room: number,
): Promise<Claim[] | undefined> {
  const zone = options.zone.name
  let isBusy = false
  const taken = await claiming(profile, async (entries, claims, mayFire) => {
    isBusy = !mayFire
    if (isBusy) return
    const [marks, inHermes] = [await readMarks(profile), await runningInHermes(profile)]
    const all = [...namedEntries(entries).values()].map((entry) => ({
      entry,
      job: readJob(profile, entry, options),
    }))
    for (const { entry, job } of all.toSorted((a, b) => (a.job.nextRunAt ?? 0) - (b.job.nextRunAt ?? 0))) {
      if (job.schedule && needsRescheduling(job))
        entry.next_run_at = storedTime(
          job.nextRunAt ?? nextAfter(job.schedule, profile.host.now(), zone),
          zone,
        )
      if (claims.length >= room || !isDueBy(job, by) || marks.has(job.id) || inHermes(entry)) continue
      const claim = await take(profile, entry, job, options, true)
      if (claim) claims.push(claim)
    }
  })
  return isBusy ? undefined : taken
}

/** Claims a job for a manual run, which counts as the scheduled run if that is due. */
export async function claimNow(profile: Profile, ref: string): Promise<Claim> {
  const options = await loadValidOptions(profile)
  const found = findEntry(await readEntries(profile), ref)
  const [taken] = await claiming(profile, async (entries, claims, mayFire) => {
    const { entry } = findEntry(entries, found.id)
    const job = readJob(profile, entry, options)
    const isDue = isDueBy(job, profile.host.now())
    if (job.leftToHermes) throw new Failure(job.leftToHermes)
    if ((await runningInHermes(profile))(entry)) return
    if (isDue && !mayFire) throw failure('tickBusy')
    const claim = await take(profile, entry, job, options, isDue)
    if (claim) claims.push(claim)
  })
  if (!taken) throw failure('jobRunning', { name: readJob(profile, found.entry, options).name })
  return taken
}
