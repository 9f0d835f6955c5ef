import { ownPath, profileAt, withLocks, type Profile } from '#core/config'
import { failure, problemOf } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'

/** Long enough for a gateway that is closing to let go. */
const WAIT_MS = 500

/** Runs `work` as the bot's only poller in this home, because a second poll would cut the first one off. */
export async function withBot(profile: Profile, bot: string, work: () => Promise<void>): Promise<void> {
  const home = profileAt({ ...profile.host, lockTimeoutMs: WAIT_MS }, DEFAULT_PROFILE)
  const path = ownPath(home, `telegram-${bot}.lock`)
  await withLocks(home, [path], work).catch((error: unknown) => {
    const cause = problemOf(error)
    throw cause.code === 'lockTimeout' && cause.path === path ? failure('telegramLocked') : error
  })
}
