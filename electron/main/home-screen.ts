import { listProfiles, otherHomeNotice, profileAt, startingProfile, type Host } from '#core/config'
import { currentMemoryFiles } from '#core/memory'
import { profileStatus } from '#core/models'
import { listSessions } from '#core/sessions'
import type { HomeScreen, HomeState } from '#shared/app'
import { attempt } from '#shared/problems'
import { DEFAULT_PROFILE } from '#shared/profiles'

/** Enough sessions to fill the sidebar. The rest load once the window is drawn. */
const FIRST_SESSIONS = 60

export interface WantedProfile {
  /** Named by this launch. If it does not exist, the user is told. */
  named?: string
  /** The profile shown last time. It is ignored if it no longer exists. */
  last?: string
}

export async function homeState(host: Host, { named, last }: WantedProfile): Promise<HomeState> {
  const profiles = (await listProfiles(host)).map(({ id, dir }) => ({ id, path: dir }))
  const starting = await attempt(() =>
    startingProfile(host, named ?? profiles.find(({ id }) => id === last)?.id),
  )
  const notices = [starting.ok ? undefined : starting.problem, await otherHomeNotice(host)]
  return {
    profiles,
    profile: starting.ok ? starting.value.id : DEFAULT_PROFILE,
    notices: notices.filter((notice) => notice !== undefined),
  }
}

export async function readFirstScreen(host: Host, wanted: WantedProfile): Promise<HomeScreen> {
  const state = await homeState(host, wanted)
  const profile = profileAt(host, state.profile)
  const [sessions, status, memory] = await Promise.all([
    attempt(() => listSessions(profile, FIRST_SESSIONS)),
    attempt(() => profileStatus(profile)),
    attempt(() => currentMemoryFiles(profile)),
  ])
  return { state, sessions, status, memory }
}
