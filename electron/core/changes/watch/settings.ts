// Settings, keys and schedules are never the agent's to change, so what a command does to them is only put back.
import { rm } from 'node:fs/promises'
import { basename, dirname, relative } from 'node:path'
import {
  configLockPath,
  configPath,
  envPath,
  followOwnEdits,
  hookConsentsPath,
  jobsLockPath,
  jobsPath,
  mcpConsentsPath,
  noteOwnEdit,
  putBackPath,
  type OwnEdit,
  type Profile,
} from '#core/config'
import { exists, readBytes, slashed, withFileLocks, writeAtomically } from '#core/platform'
import { LIMITS, mergeLines, parseJson } from '#shared/lib'
import { attempt, problem, type Problem } from '#shared/problems'

/** Hermes's scheduler writes these at every tick. */
const RUN_FIELDS = /^(next_run_at|updated_at|last_\w+|\w*claim\w*|completed|state)$/

function meaningOf(path: string, bytes: Uint8Array | null): string | undefined {
  const text = bytes ? Buffer.from(bytes).toString('latin1') : undefined
  const jobs = basename(path) === 'jobs.json' ? parseJson(text ?? '') : undefined
  return jobs === undefined
    ? text
    : JSON.stringify(jobs, (key, value: unknown) => (RUN_FIELDS.test(key) ? undefined : value))
}

/** What the file should hold after an edit of Talaria's own, which may have begun from the command's version. */
function withOwnEdit(rightful: Uint8Array | null, { path, before, after }: OwnEdit): Uint8Array | null {
  if (meaningOf(path, rightful) === meaningOf(path, before)) return after
  const [base = '', mine = '', theirs = ''] = [before, after, rightful].map((bytes) =>
    Buffer.from(bytes ?? []).toString('latin1'),
  )
  const merged = mergeLines(base, mine, theirs)
  return merged === undefined ? rightful : Buffer.from(merged, 'latin1')
}

const read = (path: string) => readBytes(path, LIMITS.bookkeepingBytes)

/** The displaced version is kept, in case it was the user's own, from another editor. */
async function restore(profile: Profile, path: string, rightful: Uint8Array | null, now: Uint8Array | null) {
  const copy = putBackPath(profile, path)
  if (now) await writeAtomically(copy, now, { mode: 0o600 })
  await (rightful ? writeAtomically(path, rightful, { mode: 0o600 }) : rm(path, { force: true }))
  await noteOwnEdit(profile, { path, before: now, after: rightful })
  const file = slashed(relative(profile.dir, path))
  return now ? problem('settingsPutBack', { file, copy }) : problem('settingsRestored', { file })
}

export const settingsFiles = (profile: Profile) => [
  configPath(profile),
  envPath(profile),
  jobsPath(profile),
  hookConsentsPath(profile),
  mcpConsentsPath(profile),
]

export async function watchSettings(profile: Profile) {
  const own = await followOwnEdits(profile)
  const rightful = new Map<string, Uint8Array | null>()
  for (const path of settingsFiles(profile)) {
    const bytes = await attempt(() => read(path))
    if (bytes.ok) rightful.set(path, bytes.value)
  }

  async function changedFiles() {
    const changed: [path: string, now: Uint8Array | null][] = []
    for (const [path, bytes] of rightful) {
      // One that cannot be read any more is replaced like one that is gone.
      const now = await read(path).catch(() => null)
      if (meaningOf(path, now) !== meaningOf(path, bytes)) changed.push([path, now])
    }
    return changed
  }

  return {
    async putBack(): Promise<Problem[]> {
      const changed = await changedFiles()
      if (changed.length === 0) return []
      const jobsLock = (await exists(dirname(jobsPath(profile)))) ? [jobsLockPath(profile)] : []
      // Without the files that are put back here, the folder may no longer count as a profile.
      return withFileLocks([configLockPath(profile), ...jobsLock], profile.host.lockTimeoutMs, async () => {
        for (const edit of await own.take())
          if (rightful.has(edit.path))
            rightful.set(edit.path, withOwnEdit(rightful.get(edit.path) ?? null, edit))
        const told: Problem[] = []
        for (const [path, now] of await changedFiles())
          told.push(await restore(profile, path, rightful.get(path) ?? null, now))
        return told
      })
    },
    [Symbol.asyncDispose]: own[Symbol.asyncDispose],
  }
}
