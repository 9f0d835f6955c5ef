// Tries waiting writes against the disk as it is now.
import type { Profile, Settings } from '#core/config'
import { loadCatalog, type Catalog } from '#core/skills'
import { textOf } from '#shared/lib'
import { problem, problemOf, type Problem } from '#shared/problems'
import { diskReader } from './disk.ts'
import { plan, refusalOf, type Plan } from './plan.ts'
import type { PendingRecord } from './queue.ts'
import { recordChecker } from './record-checks.ts'
import { isUnreadable } from './staleness.ts'

export interface Trial {
  plan?: Plan
  /** Why it is not ready. */
  problem?: Problem
  /** It could not be judged, because some file cannot be read. */
  undecided?: boolean
}

/** One trier reads the disk once, however many records it serves. */
export function recordTrier(profile: Profile, settings: Settings): (record: PendingRecord) => Promise<Trial> {
  const read = diskReader(profile, settings)
  const checkRecord = recordChecker(profile, settings)
  let catalog: Promise<Catalog> | undefined

  async function tryPlan(record: PendingRecord): Promise<Trial> {
    try {
      const disk = await read(record.change)
      await checkRecord(record, disk)
      const planned = plan(record.change, disk)
      const refusal = planned.files.length === 0 ? problem('nothingToChange') : refusalOf(planned)
      return { plan: planned, problem: refusal }
    } catch (error) {
      return { problem: problemOf(error) }
    }
  }

  /** A SKILL.md that cannot be read is no skill, and its folder is all that names it. */
  async function hidesSkill({ code, params }: Problem): Promise<boolean> {
    if (code !== 'skillMissing') return false
    const folder = textOf(params.name).replace(/^.*\//, '')
    const { problems } = await (catalog ??= loadCatalog(profile, settings))
    return problems.some(({ path }) => path?.split(/[\\/]/).slice(-2).includes(folder))
  }

  return async (record) => {
    if (record.problem) return { problem: record.problem }
    const trial = await tryPlan(record)
    if (settings.broken) return { ...trial, problem: settings.broken, undecided: true }
    return {
      ...trial,
      undecided: trial.problem && (isUnreadable(trial.problem) || (await hidesSkill(trial.problem))),
    }
  }
}
