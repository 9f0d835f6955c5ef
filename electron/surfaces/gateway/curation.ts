import { curateIfDue } from '#core/curator/run.ts'
import { pause } from '#core/home/pause.ts'
import { HOUR_MS } from '#shared/durations.ts'
import { problemOf } from '#shared/problem.ts'
import type { Service } from './service.ts'

const FIRST_LOOK_MS = 60_000

/** Gives the curator a chance to run soon after the start, and then hourly. */
export const service: Service<null> = {
  configure: () => null,
  async run({ profile, signal, report, log }) {
    report({ status: 'running' })
    for (let wait = FIRST_LOOK_MS; await pause(wait, signal); wait = HOUR_MS) {
      await curateIfDue(profile).catch((error: unknown) => log(problemOf(error)))
    }
  },
}
