import type { HomeScreen, HomeState } from '#shared/ipc/app.ts'
import { attempt } from '#shared/problem.ts'
import { DEFAULT_PROFILE } from '#shared/profiles.ts'
import type { Host } from '../home/host.ts'
import { profileAt } from '../home/profile-folder.ts'
import { listProfiles, otherHomeNotice, startingProfile } from '../home/profiles.ts'
import { currentMemoryFiles } from '../memory/read.ts'
import { profileStatus } from '../models/status.ts'
import { listSessions } from '../sessions/summaries.ts'

/** More than fill the sidebar. The rest follow once the window is drawn. */
const FIRST_SESSIONS = 60

export interface WantedProfile {
  /** Named by this launch. If it does not exist, the user is told. */
  named?: string
  /** On show last time. If it is gone, it is passed over. */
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
