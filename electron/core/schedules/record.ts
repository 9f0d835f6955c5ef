import type { Profile } from '#core/config'
import { getSession } from '#core/sessions'
import { textOf, valueAt } from '#shared/lib'
import { problem } from '#shared/problems'
import { zonedTime, type Job } from '#shared/schedules'
import type { Claim } from './claim.ts'
import { OUR_CLAIM } from './hermes.ts'
import { readJob } from './job.ts'
import { editEntries, entryOf, readEntries, type Entry } from './jobs-file.ts'
import { clearMark, readMarks } from './marks.ts'
import { loadOptions } from './options.ts'
import { describeOutput, readOutput, saveOutput, type RunReport } from './output.ts'
import { nextAfter, parseMoment, storedTime } from './schedule.ts'

function setLast(entry: Entry, { status, error }: RunReport, at: number, zone: string): void {
  Object.assign(entry, {
    last_run_at: zonedTime(at, zone),
    last_status: status === 'ok' ? 'ok' : 'error',
    last_error: error ?? null,
    last_delivery_error: null,
  })
}

function dropClaims(entry: Entry): void {
  for (const claim of ['fire_claim', 'run_claim'])
    if (textOf(valueAt(entry, [claim, 'by'])).startsWith(OUR_CLAIM)) entry[claim] = null
}

/** As in Hermes, an interval counts from the end of a run. What fell due during the run is skipped. */
function setNext(entry: Entry, { state, schedule }: Job, claim: Claim, now: number, zone: string): void {
  if (state !== 'scheduled' || !schedule || schedule.kind === 'once') return
  const isUnchanged = JSON.stringify(schedule) === JSON.stringify(claim.job.schedule)
  const planned = !claim.isDue && isUnchanged ? (claim.job.nextRunAt ?? 0) : 0
  entry.next_run_at = storedTime(planned > now ? planned : nextAfter(schedule, now, zone), zone)
}

export async function recordRun(profile: Profile, claim: Claim, run: RunReport): Promise<void> {
  const { job, options } = claim
  // The output is saved first, even if jobs.json has become unreadable.
  const isRemoved = await readEntries(profile).then(
    (entries) => !entryOf(entries, job.id),
    () => false,
  )
  if (!isRemoved) await saveOutput(profile, job, claim.output, run, options)
  await editEntries(profile, async (entries) => {
    claim.release()
    await clearMark(profile, job.id)
    const entry = entryOf(entries, job.id)
    if (!entry) return
    const [now, zone] = [profile.host.now(), options.zone.name]
    dropClaims(entry)
    setLast(entry, run, now, zone)
    setNext(entry, readJob(profile, entry, options), claim, now, zone)
  })
}

/** Records the runs whose process died, and returns their jobs. They are not run again. */
export async function recoverRuns(profile: Profile): Promise<Job[]> {
  if ([...(await readMarks(profile)).values()].every(({ isLive }) => isLive)) return []
  const options = await loadOptions(profile)
  const zone = options.zone.name
  return editEntries(profile, async (entries) => {
    const cutShort: Job[] = []
    for (const [id, { isLive, startedAt, output, sessionId }] of await readMarks(profile)) {
      if (isLive) continue
      const entry = entryOf(entries, id)
      if (entry) {
        const job = readJob(profile, entry, options)
        const saved = await describeOutput(profile, id, output, zone)
        const run: RunReport = { status: saved?.status ?? 'failed', startedAt }
        if (!saved) {
          run.error = problem('jobInterrupted').message
          // A run that was cut short may never have opened its session.
          run.sessionId = (await getSession(profile, sessionId).catch(() => undefined))?.id
          await saveOutput(profile, job, output, run, options)
          cutShort.push(job)
        } else if (saved.status !== 'ok') {
          run.error = (await readOutput(profile, id, output)).result.split('\n')[1]
        }
        dropClaims(entry)
        if ((parseMoment(entry.last_run_at) ?? 0) <= startedAt) setLast(entry, run, startedAt, zone)
      }
      await clearMark(profile, id)
    }
    return cutShort
  })
}
