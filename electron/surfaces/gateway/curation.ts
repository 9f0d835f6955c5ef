import { curateIfDue } from '#core/features/curator'
import { pause } from '#core/platform'
import { HOUR_MS } from '#shared/lib'
import { problemOf } from '#shared/problems'
import type { Service } from '../lib/service.ts'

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
