// What Hermes's scheduler is doing. Its heartbeat and its ledger are only read.
import type { Profile } from '#core/config'
import { all, defineTask, exists, isAlive, readForeignDatabase, readText } from '#core/platform'
import { HOUR_MS, MINUTE_MS, textOf, valueAt } from '#shared/lib'
import { logged } from '#shared/problems'
import { cronPath, type Entry } from './jobs-file.ts'
import { parseMoment } from './schedule.ts'

/** How long Hermes honours each of its claims. */
const CLAIM_MS = { fire_claim: 5 * MINUTE_MS, run_claim: 30 * MINUTE_MS }
/** After this long, the recorded pid probably belongs to another process. */
const LONGEST_RUN_MS = 6 * HOUR_MS
export const OUR_CLAIM = 'talaria:'

export async function hermesTicks(profile: Profile): Promise<boolean> {
  const beat = await readText(cronPath(profile, 'ticker_heartbeat')).catch(
    logged("reading Hermes's heartbeat", null),
  )
  return Math.abs(profile.host.now() - Number(beat?.text) * 1000) < 3 * MINUTE_MS
}

type Execution = { job_id: string; pid: number; claimed_at: string }

const OPEN_RUNS = "SELECT job_id, pid, claimed_at FROM executions WHERE status IN ('claimed', 'running')"

export const hermesRuns = defineTask('hermesRuns', (path: string) =>
  readForeignDatabase(path, (db) => all<Execution>(db, OPEN_RUNS)),
)

/** Returns a test of whether Hermes is running a job. Repeating jobs show only in its ledger. */
export async function runningInHermes(profile: Profile): Promise<(entry: Entry) => boolean> {
  const path = cronPath(profile, 'executions.db')
  // The ledger only prevents overlapping runs, so an unreadable one must not stop every job.
  const open = (await exists(path))
    ? await profile.host.offload(hermesRuns, path).catch(logged("reading Hermes's runs", []))
    : []
  const isWithin = (time: unknown, span: number) =>
    Math.abs(profile.host.now() - (parseMoment(time) ?? 0)) < span
  return (entry) =>
    open.some(
      (run) => run.job_id === entry.id && isWithin(run.claimed_at, LONGEST_RUN_MS) && isAlive(run.pid),
    ) ||
    Object.entries(CLAIM_MS).some(
      ([claim, span]) =>
        isWithin(valueAt(entry, [claim, 'at']), span) &&
        !textOf(valueAt(entry, [claim, 'by'])).startsWith(OUR_CLAIM),
    )
}
