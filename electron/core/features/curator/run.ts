// The curator's pass. It marks skills active or stale, and archives through the gate. It never deletes.
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { survey, writeAsAgent } from '#core/changes'
import { loadSettings, loadValidSettings, type Profile, type Settings } from '#core/config'
import { compactStamp, hermesTime, latest, parseTime } from '#core/platform'
import { listSessions } from '#core/sessions'
import {
  countIn,
  curatorRules,
  editUsage,
  lastActivity,
  setAsideUsage,
  settleSkills,
  type Survey,
} from '#core/skills'
import type { CuratorAction, CuratorReport, CuratorRules, CuratorStatus } from '#shared/curator'
import { HOUR_MS, textOf } from '#shared/lib'
import { failure } from '#shared/problems'
import { editCuratorState, readCuratorState } from './state.ts'

const nextRunAt = (state: Record<string, unknown>, { intervalHours }: CuratorRules) => {
  const last = parseTime(state.last_run_at)
  return last === undefined ? undefined : last + intervalHours * HOUR_MS
}

export async function curatorStatus(profile: Profile): Promise<CuratorStatus> {
  const { ageing, ...found } = await survey(profile, await loadValidSettings(profile))
  const state = await readCuratorState(profile)
  return {
    ...found,
    ageing: ageing.map(({ dir: _, hasClock: __, ...skill }) => skill),
    paused: Boolean(state.paused),
    runs: countIn(state, 'run_count'),
    lastRunAt: countIn(state, 'run_count') > 0 ? parseTime(state.last_run_at) : undefined,
    lastSummary: textOf(state.last_run_summary) || undefined,
    nextRunAt: nextRunAt(state, found.rules),
    problems: await setAsideUsage(profile),
  }
}

export interface CuratorRun {
  dryRun?: boolean
  /** The skills that a dry run showed as due for the archive. No other is archived. */
  confirmed?: readonly string[]
}

export async function runCurator(
  profile: Profile,
  { dryRun = false, confirmed }: CuratorRun = {},
): Promise<CuratorReport> {
  const began = profile.host.now()
  const settings = await loadValidSettings(profile)
  const found = await survey(profile, settings)
  const changing = found.ageing.filter(({ name, state, due }) =>
    due === 'archived' ? (confirmed?.includes(name) ?? true) : due !== state,
  )
  const report = { dryRun, checked: found.ageing.length, idlePins: found.idlePins }
  if (dryRun)
    return { ...report, actions: changing.map(({ name, due }) => ({ name, to: due, outcome: 'planned' })) }
  if (!found.rules.enabled) throw failure('curatorDisabled')

  // Stamped before the work, so that Hermes does not start the same pass meanwhile.
  await editCuratorState(profile, (state) => ({
    last_run_at: hermesTime(began),
    run_count: countIn(state, 'run_count') + 1,
  }))
  await settleSkills(profile)
  const current = await markStates(profile, found)
  const actions: CuratorAction[] = []
  for (const { name, ref, due } of changing.filter((skill) => current.has(skill.name))) {
    actions.push({
      name,
      to: due,
      ...(due === 'archived' ? await archive(profile, settings, ref) : { outcome: 'done' }),
    })
  }
  const seconds = (profile.host.now() - began) / 1000
  await editCuratorState(profile, () => ({
    last_run_duration_seconds: seconds,
    last_run_summary: summaryOf(actions),
  }))
  return { ...report, actions }
}

/** Resolves to the skills that nobody has used or protected since the survey. */
async function markStates(profile: Profile, { ageing }: Survey): Promise<Set<string>> {
  const current = new Set<string>()
  await editUsage(profile, (recordOf) => {
    for (const { name, due, hasClock, lastActiveAt } of ageing) {
      const record = recordOf(name)
      if (record.pinned || (lastActivity(record) ?? 0) > lastActiveAt) continue
      if (!hasClock) record.first_seen_at = hermesTime(profile.host.now())
      // It is marked archived only once it has been moved.
      Object.assign(record, { state: due === 'archived' ? 'stale' : due, archived_at: null })
      current.add(name)
    }
  })
  return current
}

async function archive(
  profile: Profile,
  settings: Settings,
  name: string,
): Promise<Omit<CuratorAction, 'name' | 'to'>> {
  const operation = { action: 'archive', name, stamp: compactStamp(profile.host.now()) } as const
  const outcome = await writeAsAgent(profile, [{ kind: 'skills', operations: [operation] }], {
    actor: 'curator',
    settings,
  })
  if (outcome.status === 'refused') return { outcome: 'failed', problem: outcome.problem }
  return outcome.status === 'waiting'
    ? { outcome: 'waiting', pendingId: outcome.pendingId }
    : { outcome: 'done' }
}

/** Hermes shows this line too. */
function summaryOf(actions: CuratorAction[]): string {
  const done = { active: 'active again', stale: 'marked stale', archived: 'archived' }
  const groups = Map.groupBy(actions, ({ to, outcome }) =>
    outcome === 'done' ? done[to] : outcome === 'waiting' ? 'waiting for approval' : 'failed',
  )
  return `Talaria: ${[...groups].map(([what, group]) => `${group.length} ${what}`).join(', ') || 'no changes'}`
}

/** When Talaria or Hermes was last active in this profile. */
async function lastBusy(profile: Profile): Promise<number> {
  // Hermes may never have run in this profile.
  const modifiedAt = async (name: string) => (await stat(join(profile.dir, name)).catch(() => null))?.mtimeMs
  const [session] = await listSessions(profile)
  return latest(session?.updatedAt, await modifiedAt('state.db'), await modifiedAt('state.db-wal')) ?? 0
}

/** Runs the curator if it is turned on, the profile is idle, and the interval since the last run has passed. */
export async function curateIfDue(profile: Profile): Promise<CuratorReport | undefined> {
  const now = profile.host.now()
  const rules = curatorRules(await loadSettings(profile))
  if (!rules.automatic || !rules.enabled || now - (await lastBusy(profile)) < rules.idleHours * HOUR_MS)
    return undefined
  let isDue = false
  await editCuratorState(profile, (state) => {
    const next = nextRunAt(state, rules)
    if (state.paused || (next !== undefined && now < next)) return undefined
    // As in Hermes, the first check only starts the clock.
    isDue = next !== undefined
    return { last_run_at: hermesTime(now) }
  })
  return isDue ? runCurator(profile) : undefined
}
