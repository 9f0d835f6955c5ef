// Hermes's `skills/.usage.json`. It is bookkeeping: locked and atomic, but outside the gate and the history.
import { randomBytes } from 'node:crypto'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { skillsDir, withLocks, type Profile } from '#core/config'
import { compactStamp, hermesTime, ifAbsent, renameWithRetry, writeAtomically } from '#core/platform'
import { compareText, isRecord } from '#shared/lib'
import { problem, type Problem } from '#shared/problems'
import { parseUsage, readUsageBytes, usagePath, type Usage, type UsageRecord } from '../usage-records.ts'

const SET_ASIDE = '.usage.json.corrupt-'

export function newRecord(now: number): UsageRecord {
  return {
    archived_at: null,
    created_at: hermesTime(now),
    created_by: null,
    last_patched_at: null,
    last_reused_patch_generation: 0,
    last_used_at: null,
    last_viewed_at: null,
    patch_count: 0,
    patch_generation: 0,
    pinned: false,
    state: 'active',
    use_count: 0,
    view_count: 0,
  }
}

/** `recordOf` gives a skill's record to change in place, and makes one if there is none. */
export type UsageEdit = (recordOf: (name: string) => UsageRecord, usage: Usage) => void

/** Changes the file under Hermes's lock. A corrupt one is set aside first, and stays reported while it is there. */
export function editUsage(profile: Profile, edit: UsageEdit): Promise<void> {
  const path = usagePath(profile)
  return withLocks(profile, [`${path}.lock`], async () => {
    const now = profile.host.now()
    const parsed = parseUsage(await readUsageBytes(profile))
    const usage: Usage = parsed ?? new Map()
    const before = serialize(usage)
    edit((name) => {
      const known = usage.get(name)
      const record = isRecord(known) ? known : newRecord(now)
      usage.set(name, record)
      return record
    }, usage)

    const after = serialize(usage)
    if (after === before) return
    if (!parsed)
      await renameWithRetry(
        path,
        join(skillsDir(profile), `${SET_ASIDE}${compactStamp(now)}-${randomBytes(2).toString('hex')}`),
      )
    await writeAtomically(path, after)
  })
}

function serialize(usage: Usage): string {
  const sorted = (_: string, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => compareText(a, b)))
      : value
  return JSON.stringify(Object.fromEntries(usage), sorted, 2)
}

export async function setAsideUsage(profile: Profile): Promise<Problem[]> {
  const names = await readdir(skillsDir(profile)).catch(ifAbsent([]))
  return names
    .filter((name) => name.startsWith(SET_ASIDE))
    .map((name) => problem('usageSetAside', { path: join(skillsDir(profile), name) }))
}
