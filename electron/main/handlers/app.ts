import { clipboard, shell } from 'electron'
import { configPath, memoryPath } from '#core/home/paths.ts'
import { profileAt } from '#core/home/profile-folder.ts'
import { listProfiles, otherHomeNotice, startingProfile } from '#core/home/profiles.ts'
import { profileStatus } from '#core/models/status.ts'
import { listSessions } from '#core/sessions/store.ts'
import { memoryOverview } from '#core/upkeep/overview.ts'
import { preferences, type AppState, type FirstScreen } from '#shared/ipc/app.ts'
import { attempt } from '#shared/problem.ts'
import { DEFAULT_PROFILE } from '#shared/profiles.ts'
import { setStartAtLogin } from '../autostart.ts'
import { applyPreferences, languageOf } from '../preferences.ts'
import type { HandlersFor } from '../router.ts'
import { DOWNLOADS_DICTIONARIES } from '../spelling.ts'
import { hasTray } from '../tray-host.ts'
import { inProfile, type Services } from './services.ts'

export function appHandlers(services: Services): HandlersFor<'app'> {
  const { host, window, monitor, state, askedProfile } = services
  const { reads } = inProfile(services)
  let hasShown = false

  async function appState(): Promise<AppState> {
    const profiles = (await listProfiles(host)).map(({ id, dir }) => ({ id, path: dir }))
    // The last profile on show wins, unless this launch named one.
    const last = profiles.find(({ id }) => id === state.value.profile)?.id
    const named = askedProfile ?? host.namedProfile
    const starting = await attempt(() => startingProfile(host, hasShown ? last : (named ?? last)))
    const notices = [starting.ok ? undefined : starting.problem, await otherHomeNotice(host), monitor.fault]
    return {
      profiles,
      profile: starting.ok ? starting.value.id : DEFAULT_PROFILE,
      notices: notices.filter((notice) => notice !== undefined),
      preferences: preferences.parse(state.value),
      language: languageOf(state.value),
      downloadsDictionaries: DOWNLOADS_DICTIONARIES,
    }
  }

  async function firstScreen(): Promise<FirstScreen> {
    const shown = await appState()
    const profile = profileAt(host, shown.profile)
    const [sessions, status, memory] = await Promise.all([
      attempt(() => listSessions(profile)),
      attempt(() => profileStatus(profile)),
      attempt(() => memoryOverview(profile)),
    ])
    return { state: shown, sessions, status, memory }
  }
  // Read while the page is still starting. A failure is the first call's to report.
  let early = window.page && firstScreen()
  early?.catch(() => undefined)

  return {
    'app.state': appState,
    'app.start'() {
      const screen = early ?? firstScreen()
      early = undefined
      return screen
    },
    'app.hasTray': hasTray,
    'app.showing': reads(({ id }) => {
      hasShown = true
      state.update({ profile: id })
      monitor.show(id)
      return window.takeDestination()
    }),
    async 'app.setPreferences'(changes) {
      if (changes.startAtLogin !== undefined) await setStartAtLogin(host, changes.startAtLogin)
      state.update(changes)
      await applyPreferences(state.value)
    },
    'app.zoom': ({ step }) => window.zoom(step),
    'app.reveal': reads((profile, { what }) => {
      const path =
        what === 'home' ? profile.dir : what === 'config' ? configPath(profile) : memoryPath(profile, what)
      shell.showItemInFolder(path)
    }),
    'app.openLink': ({ url }) => shell.openExternal(url),
    'app.copy': async ({ text }) => clipboard.writeText(text),
  }
}
