import { clipboard, shell } from 'electron'
import { configPath, memoryPath } from '#core/config'
import { diagnostics } from '#core/features/doctor'
import { appendToLog, logPath } from '#core/platform'
import { notices } from '../attention.ts'
import { setStartAtLogin } from '../autostart.ts'
import { homeState } from '../home-screen.ts'
import { applyPreferences } from '../preferences.ts'
import type { HandlersFor } from '../router.ts'
import { hasTray } from '../tray-host.ts'
import type { Services } from './services.ts'

export function handlers({ host, window, monitor, state, opening, reads }: Services): HandlersFor<'app'> {
  return {
    async 'app.state'() {
      const home = await homeState(host, opening.wanted)
      return opening.appState({
        ...home,
        notices: [...home.notices, ...(monitor.fault ? [monitor.fault] : [])],
      })
    },
    'app.hasTray': hasTray,
    'app.showing': reads(({ id }) => {
      opening.showing(id)
      monitor.show(id)
      return window.takeDestination()
    }),
    'app.notificationsFail': () => notices.haveFailed,
    'app.keepPlace'(place) {
      state.update({ place })
    },
    async 'app.setPreferences'(changes) {
      if (changes.startAtLogin !== undefined) await setStartAtLogin(host, changes.startAtLogin)
      state.update(changes)
      await applyPreferences(state)
    },
    'app.zoom': ({ step }) => window.zoom(step),
    'app.reveal': reads((profile, { what }) => {
      const path =
        what === 'home' ? profile.dir : what === 'config' ? configPath(profile) : memoryPath(profile, what)
      shell.showItemInFolder(path)
    }),
    'app.openLink': ({ url }) => shell.openExternal(url),
    'app.copyDiagnostics': reads(async (profile) => clipboard.writeText(await diagnostics(profile))),
    'app.log': ({ entry }) => appendToLog(logPath(host), 'page', entry),
    'app.copy': async ({ text }) => clipboard.writeText(text),
  }
}
