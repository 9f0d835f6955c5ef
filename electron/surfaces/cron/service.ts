// The scheduler. It sleeps until a job is due, jobs.json changes or a run ends.
import { existsSync, watch, type FSWatcher } from 'node:fs'
import type { Profile } from '#core/config'
import { cronPath, isOurs } from '#core/schedules'
import { pause } from '#core/platform'
import { attempt, logFault, phrase } from '#shared/problems'
import type { Service } from '../lib/service.ts'
import { startDue } from './tick.ts'

/** Timers pause while the machine sleeps and ignore clock changes, so the scheduler wakes at least this often. */
const LONGEST_SLEEP_MS = 60_000
/** For a job that is due, but held by another scheduler or still running. */
const RETRY_MS = 10_000

function watchJobs(profile: Profile, wake: () => void): FSWatcher | undefined {
  const [folder, name] = existsSync(cronPath(profile))
    ? [cronPath(profile), 'jobs.json']
    : [profile.dir, 'cron']
  try {
    return watch(folder, (_, changed) => changed === name && wake()).on('error', () => undefined)
  } catch (error) {
    logFault('watching the jobs file', error)
    // Without a watch, the scheduler still checks once a minute.
    return undefined
  }
}

export const service: Service<null> = {
  configure: () => null,
  async run(context) {
    const { profile, signal, report, alert, log } = context
    const runs = new Set<Promise<unknown>>()
    const logged = new Set<string>()
    let alarm = new AbortController()
    let fault: string | undefined
    const wake = () => alarm.abort()

    /** Starts the due jobs, and resolves to how long the scheduler may then sleep. */
    async function look(): Promise<number> {
      const lookedAt = profile.host.now()
      const pass = await attempt(() => startDue(context, lookedAt, runs.size))
      report({ status: 'running', problem: pass.ok ? undefined : pass.problem })
      if (!pass.ok && pass.problem.code !== fault) alert(phrase('schedulerStuck'), pass.problem)
      fault = pass.ok ? undefined : pass.problem.code
      if (!pass.ok) return LONGEST_SLEEP_MS

      const { jobs, problems } = pass.value
      for (const run of pass.value.runs) {
        const ending: Promise<unknown> = run.then(() => runs.delete(ending)).then(wake)
        runs.add(ending)
      }
      const left = jobs.flatMap(({ id, state, leftToHermes: reason }) =>
        reason && state === 'scheduled' ? phrase('jobLeft', { id, reason }) : [],
      )
      for (const entry of [...problems, ...left]) {
        if (!logged.has(entry.message)) log(entry)
        logged.add(entry.message)
      }
      const waits = jobs
        .filter(isOurs)
        .map(({ nextRunAt = Infinity }) =>
          nextRunAt <= lookedAt ? RETRY_MS : nextRunAt - profile.host.now(),
        )
      return Math.max(0, Math.min(LONGEST_SLEEP_MS, ...waits))
    }

    signal.addEventListener('abort', wake)
    while (!signal.aborted) {
      alarm = new AbortController()
      const watcher = watchJobs(profile, wake)
      await pause(await look(), alarm.signal)
      watcher?.close()
    }
    await Promise.all(runs)
  },
}
