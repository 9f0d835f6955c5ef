import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { failure } from '#shared/problems'
import { writeFailure } from './errors.ts'

/** Runs `work` holding every lock. They are taken in path order, so two callers cannot deadlock. */
export async function withFileLocks<T>(
  paths: readonly string[],
  timeoutMs: number,
  work: () => Promise<T>,
): Promise<T> {
  const releases: (() => void)[] = []
  try {
    for (const path of [...new Set(paths)].toSorted()) {
      releases.push(await acquire(path, timeoutMs))
    }
    return await work()
  } finally {
    for (const release of releases.toReversed()) release()
  }
}

const waiters = new Set<{ path: string; since: number }>()

/** Restarts each waiter's timeout on a release, so that a long but moving queue does not time out. */
function passOn(path: string, release: () => void): void {
  release()
  for (const waiter of waiters) if (waiter.path === path) waiter.since = performance.now()
}

/** Polls, because a blocking call could be neither timed out nor kept off the thread pool. */
async function acquire(path: string, timeoutMs: number): Promise<() => void> {
  const { tryLock } = await import('./lock-native.ts')
  const waiter = { path, since: performance.now() }
  waiters.add(waiter)
  try {
    await mkdir(dirname(path), { recursive: true })
    while (performance.now() < waiter.since + timeoutMs) {
      const release = tryLock(path)
      if (release) return () => passOn(path, release)
      await sleep(2 + Math.random() * 15)
    }
  } catch (error) {
    throw writeFailure(path, error)
  } finally {
    waiters.delete(waiter)
  }
  throw failure('lockTimeout', { path, seconds: timeoutMs / 1000 })
}
