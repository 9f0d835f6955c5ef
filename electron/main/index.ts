// Opens the window as early as it can, and only then loads the rest.
import { app, Menu, nativeTheme } from 'electron'
import type { Host } from '#core/config'
import { startLog } from '#core/platform'
import { recordOf, textOf } from '#shared/lib'
import { startedAtLogin } from './autostart.ts'
import { prepareHost, profileArgument } from './launch.ts'
import { Opening } from './opening.ts'
import { declareScheme, servePage } from './protocol.ts'
import { serve, type HandlerGroups } from './router.ts'
import { SavedState } from './saved-state.ts'
import { holdBackDictionaries } from './spelling.ts'
import { MainWindow } from './window.ts'

/** Must match `appId` in electron-builder.yml, or Windows shows no notification. */
const APP_ID = 'app.talaria.desktop'

/** The handlers load at the page's first call, or after this long, so as not to delay the first screen. */
const HANDLERS_WAIT_MS = 2000

async function run(host: Host, namedProfile?: string): Promise<void> {
  const state = new SavedState()
  const opening = new Opening(host, state, namedProfile)
  const atLogin = startedAtLogin()
  if (!atLogin) opening.readAhead()
  await app.whenReady()

  const window = new MainWindow(state)
  let shell: Promise<HandlerGroups> | undefined
  const groups = () =>
    (shell ??= import('./shell.ts').then(({ startShell }) => startShell({ host, state, window, opening })))
  nativeTheme.themeSource = state.value.theme
  servePage()
  serve({ ownPage: () => window.page, firstScreen: () => opening.firstScreen(), groups })
  app.on('second-instance', (_event, _argv, _cwd, data) => {
    const asked = textOf(recordOf(data).profile)
    window.show(asked ? { view: 'chat', profile: asked } : undefined)
  })
  if (!atLogin || !(await (await import('./tray-host.ts')).hasTray())) window.show()
  setTimeout(() => void groups(), window.page ? HANDLERS_WAIT_MS : 0)
}

startLog('window')
const launchHost = prepareHost()
const profile = profileArgument(process.argv) ?? launchHost.namedProfile
if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath)
// Otherwise Electron builds a default menu first.
Menu.setApplicationMenu(null)
declareScheme()
holdBackDictionaries()
if (app.requestSingleInstanceLock({ profile })) void run(launchHost, profile)
else app.quit()
