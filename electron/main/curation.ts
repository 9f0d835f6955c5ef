import { curateIfDue } from '#core/curator/run.ts'
import { listProfiles } from '#core/home/profiles.ts'
import { HOUR_MS } from '#core/home/time.ts'
import type { Services } from './handlers/services.ts'

const FIRST_LOOK_MS = 60_000

/** Gives the curator of each profile that has it on a chance to run: soon after launch, and then hourly. */
export function scheduleCuration({ host, monitor, turns }: Services): void {
  async function look(): Promise<void> {
    for (const profile of await listProfiles(host).catch(() => [])) {
      // Whatever keeps it from running also shows in its view.
      const report = turns.isRunning(profile.id)
        ? undefined
        : await curateIfDue(profile).catch(() => undefined)
      if (report) monitor.touch(profile.id, 'skills', 'pending')
    }
    setTimeout(() => void look(), HOUR_MS)
  }
  setTimeout(() => void look(), FIRST_LOOK_MS)
}
