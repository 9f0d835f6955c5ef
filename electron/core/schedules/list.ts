// Lists the schedules, without taking Hermes's locks or creating files.
import { jobsPath, type Profile } from '#core/config'
import { entriesIn } from '#core/platform'
import { problem } from '#shared/problems'
import type { Job, JobList } from '#shared/schedules'
import { hermesTicks, runningInHermes } from './hermes.ts'
import { namedEntries, readJob } from './job.ts'
import { cronPath, isJobId, readEntries } from './jobs-file.ts'
import { readMarks, runsHere } from './marks.ts'
import { loadOptions } from './options.ts'
import { listOutputs } from './output.ts'

export async function listJobs(profile: Profile): Promise<JobList> {
  const options = await loadOptions(profile)
  const entries = await readEntries(profile)
  const named = namedEntries(entries)
  const marks = await readMarks(profile)
  const inHermes = await runningInHermes(profile)

  const jobs = [...named].map(([id, entry]): Job => {
    const job = readJob(profile, entry, options)
    const mark = marks.get(id)
    if (mark?.isLive)
      return {
        ...job,
        running: { by: runsHere(profile, id) ? 'here' : 'talaria', sessionId: mark.sessionId },
      }
    if (inHermes(entry)) return { ...job, running: { by: 'hermes' } }
    if (!mark || mark.startedAt < (job.last?.at ?? 0)) return job
    return {
      ...job,
      last: { at: mark.startedAt, status: 'failed', error: problem('jobInterrupted').message },
    }
  })
  const unnamed = entries.length - named.size
  return {
    jobs,
    zone: options.zone,
    hermesTicks: await hermesTicks(profile),
    problems: [
      options.settings.broken ?? [],
      options.zoneProblem ?? [],
      unnamed > 0 ? problem('jobsUnnamed', { path: jobsPath(profile), entries: unnamed }) : [],
    ].flat(),
  }
}

/** The jobs that have only output left, since Hermes deletes a job after its last run. */
export async function listRemoved(profile: Profile, { jobs, zone }: JobList): Promise<Job[]> {
  const present = new Set(jobs.map(({ id }) => id))
  const removed: Job[] = []
  for (const folder of await entriesIn(cronPath(profile, 'output'))) {
    const id = folder.name
    if (!folder.isDirectory() || !isJobId(id) || present.has(id)) continue
    const outputs = await listOutputs(profile, id, zone.name)
    const [latest] = outputs
    if (!latest) continue
    const { title, at, status } = latest
    removed.push({
      id,
      name: title || id,
      prompt: '',
      skills: [],
      display: '',
      state: 'removed',
      repeat: { completed: outputs.length },
      last: { at, status },
    })
  }
  return removed.toSorted((one, other) => (other.last?.at ?? 0) - (one.last?.at ?? 0))
}
