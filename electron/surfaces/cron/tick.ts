import { claimDue, isDueBy, listJobs, loadValidOptions, needsRescheduling } from '#core/schedules'
import { reportInterrupted, runClaimed, type Outcome, type RunContext } from './run.ts'

/** Starts the jobs that are due by then, as far as there is room beside those `running`. */
export async function startDue(context: RunContext, by: number, running: number) {
  const { profile } = context
  await reportInterrupted(context)
  const options = await loadValidOptions(profile)
  // Jobs are listed first, so that an idle scheduler takes no lock and writes nothing.
  const { jobs, problems } = await listJobs(profile)
  const room = context.signal.aborted ? 0 : options.parallel - running
  const hasWork = room > 0 && jobs.some((job) => !job.running && (isDueBy(job, by) || needsRescheduling(job)))
  const claims = hasWork ? await claimDue(profile, options, by, room) : []
  return {
    jobs,
    problems,
    runs: (claims ?? []).map((claim) => runClaimed(context, claim)),
    isBusy: !claims,
  }
}

/** Runs all that is due now, and waits for it. */
export async function tick(context: RunContext) {
  const by = context.profile.host.now()
  const { runs, ...first } = await startDue(context, by, 0)
  const outcomes: Outcome[] = []
  for (let batch = runs; batch.length > 0; batch = (await startDue(context, by, 0)).runs)
    outcomes.push(...(await Promise.all(batch)))
  const left = first.jobs.filter(({ leftToHermes, nextRunAt = Infinity }) => leftToHermes && nextRunAt <= by)
  return { outcomes, left, isBusy: first.isBusy, problems: first.problems }
}
