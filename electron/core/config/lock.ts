import { withFileLocks } from '#core/platform'
import type { Profile } from './host.ts'
import { assertProfileExists } from './profile-folder.ts'

/** Runs `work` holding every lock, in a profile that still exists. */
export async function withLocks<T>(
  profile: Profile,
  paths: readonly string[],
  work: () => Promise<T>,
): Promise<T> {
  await assertProfileExists(profile)
  return withFileLocks(paths, profile.host.lockTimeoutMs, work)
}
