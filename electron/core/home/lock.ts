import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { failure } from '#shared/problem.ts'
import { writeFailure } from './file-errors.ts'
import type { Profile } from './host.ts'
import { assertProfileExists } from './profile-folder.ts'

/** Runs `work` holding every lock. They are taken in path order, so two callers cannot deadlock. */
export async function withLocks<T>(
  profile: Profile,
  paths: readonly string[],
  work: () => Promise<T>,
): Promise<T> {
  await assertProfileExists(profile)
  const releases: (() => void)[] = []
  try {
    for (const path of [...new Set(paths)].toSorted()) {
      releases.push(await acquire(path, profile.host.lockTimeoutMs))
    }
    return await work()
  } finally {
    for (const release of releases.toReversed()) release()
  }
}

/** Polls, because a blocking call could be neither timed out nor kept off the thread pool. */
async function acquire(path: string, timeoutMs: number): Promise<() => void> {
  const { tryLock } = await import('./lock-native.ts')
  const deadline = performance.now() + timeoutMs
  try {
    await mkdir(dirname(path), { recursive: true })
    while (performance.now() < deadline) {
      const release = tryLock(path)
      if (release) return release
      await sleep(2 + Math.random() * 15)
    }
  } catch (error) {
    throw writeFailure(path, error)
  }
  throw failure('lockTimeout', { path, seconds: timeoutMs / 1000 })
}
