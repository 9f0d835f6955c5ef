// cron/jobs.json and its two locks. Entries are edited in place, so what Talaria does not know survives.
/// <reference lib="es2026.json" />
import { mkdir } from 'node:fs/promises'
import { relative, isAbsolute, join } from 'node:path'
import {
  assertProfileExists,
  jobsLockPath,
  jobsPath,
  noteOwnEdit,
  withLocks,
  type Profile,
} from '#core/config'
import {
  isInside,
  cannotWrite,
  decodeOrFail,
  hermesTime,
  readBytes,
  removeTemporaries,
  writeAtomically,
  writeFailure,
} from '#core/platform'
import { isRecord, LIMITS, recordOf, valueAt } from '#shared/lib'
import { failure, messageOf } from '#shared/problems'

export type Entry = Record<string, unknown>

export const cronPath = ({ dir }: Profile, ...names: string[]) => join(dir, 'cron', ...names)

/** An id names the job's output folder. */
export const isJobId = (id: unknown): id is string => typeof id === 'string' && /^[\w-][\w.-]{0,99}$/.test(id)

export const entryOf = (entries: unknown[], id: string) =>
  entries.filter(isRecord).find((entry) => entry.id === id)

/** Python's integers have no limit, and it tells 1.0 from 1. Such a number is kept as it was spelled. */
const keepDigits = (_key: string, value: unknown, { source }: { source?: string } = {}) =>
  typeof value === 'number' && source && source !== String(value) ? JSON.rawJSON(source) : value

export function numberOf(value: unknown): number | undefined {
  if (JSON.isRawJSON(value)) return Number(value.rawJSON)
  return typeof value === 'number' ? value : undefined
}

/** Python also reads line breaks inside a string, and numbers that JSON has no word for. */
const asStrictJson = (text: string) =>
  text.replace(/"[^"\\]*(?:\\[^][^"\\]*)*"|NaN|Infinity/g, (token) => {
    if (!token.startsWith('"')) return token === 'NaN' ? 'null' : '1e999'
    return token.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1))
  })

/** Some tools write the jobs by their ids. */
function listed(jobs: unknown): unknown {
  const isById = isRecord(jobs) && Object.values(jobs).every(isRecord)
  return isById ? Object.entries(jobs).map(([id, entry]) => ({ id, ...recordOf(entry) })) : jobs
}

async function readFile(profile: Profile): Promise<{ jobs: unknown[] }> {
  const path = jobsPath(profile)
  const bytes = await readBytes(path, LIMITS.bookkeepingBytes)
  const text = bytes ? decodeOrFail(bytes, path).text : '{}'
  let parsed: unknown
  try {
    parsed = JSON.parse(asStrictJson(text), keepDigits)
  } catch (error) {
    throw failure('jobsCorrupt', { path, cause: messageOf(error) })
  }
  if (Array.isArray(parsed)) return { jobs: parsed }
  const jobs = listed(valueAt(parsed, ['jobs']) ?? [])
  if (!isRecord(parsed) || JSON.isRawJSON(parsed) || !Array.isArray(jobs))
    throw failure('jobsNotAList', { path })
  return { ...parsed, jobs }
}

export const readEntries = async (profile: Profile) => (await readFile(profile)).jobs

export async function makePrivateFolder(profile: Profile, path: string): Promise<void> {
  await assertProfileExists(profile)
  await mkdir(path, { recursive: true, mode: 0o700 }).catch(cannotWrite(path))
}

/** Under Hermes's lock for edits. What `edit` changed is saved when it ends, or earlier by `save`. */
export async function editEntries<T>(
  profile: Profile,
  edit: (entries: unknown[], save: () => Promise<void>) => T | Promise<T>,
): Promise<T> {
  const path = jobsPath(profile)
  await makePrivateFolder(profile, cronPath(profile))
  return withLocks(profile, [jobsLockPath(profile)], async () => {
    const file = await readFile(profile)
    let saved = JSON.stringify(file)
    async function save(): Promise<void> {
      if (JSON.stringify(file) === saved) return
      const stamped = { ...file, updated_at: hermesTime(profile.host.now()) }
      await removeTemporaries(path)
      const [before, after] = [
        await readBytes(path, LIMITS.bookkeepingBytes),
        Buffer.from(`${JSON.stringify(stamped, null, 2)}\n`),
      ]
      await writeAtomically(path, after, { mode: 0o600 })
      await noteOwnEdit(profile, { path, before, after })
      saved = JSON.stringify(file)
    }
    const value = await edit(file.jobs, save)
    await save()
    return value
  })
}

/** The function that releases the lock, or undefined if it is held. It never waits. */
export async function lockIfFree(path: string): Promise<(() => void) | undefined> {
  const { tryLock } = await import('#core/platform/files/lock-native.ts')
  try {
    return tryLock(path)
  } catch (error) {
    throw writeFailure(path, error)
  }
}

/** Has the jobs that worked inside a profile's old folder follow it. Hermes needs these paths whole. */
export async function moveWorkdirs(profile: Profile, oldDir: string): Promise<void> {
  const moved = (entries: unknown[]) =>
    entries
      .filter(isRecord)
      .filter(
        ({ workdir }) => typeof workdir === 'string' && isAbsolute(workdir) && isInside(oldDir, workdir),
      )
  if (moved(await readEntries(profile)).length === 0) return
  await editEntries(profile, (entries) => {
    for (const entry of moved(entries))
      entry.workdir = join(profile.dir, relative(oldDir, String(entry.workdir)))
  })
}
