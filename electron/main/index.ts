// Opens the window as early as it can, and only then loads the rest.
import { setTimeout as sleep } from 'node:timers/promises'
import { app, Menu, nativeTheme } from 'electron'
import type { Host } from '#core/home/host.ts'
import { startedAtLogin } from './autostart.ts'
import { prepareHost, profileArgument } from './launch.ts'
import { declareScheme, servePage } from './protocol.ts'
import { serve } from './router.ts'
import { holdBackDictionaries } from './spelling.ts'
import { MainWindow } from './window.ts'

/** Must match `appId` in electron-builder.yml, or Windows shows no notification. */
const APP_ID = 'app.talaria.desktop'

const PAGE_PATIENCE_MS = 2000

async function run(host: Host, askedProfile?: string): Promise<void> {
  const [{ SavedState }] = await Promise.all([import('./saved-state.ts'), app.whenReady()])
  const state = new SavedState()
  const window = new MainWindow(state)
  nativeTheme.themeSource = state.value.theme
  const served = servePage()
  if (!startedAtLogin() || !(await (await import('./tray-host.ts')).hasTray())) window.show()

  // Loading blocks this thread, which the page needs until it has its script.
  const groups = Promise.race([served, sleep(window.page ? PAGE_PATIENCE_MS : 0)])
    .then(() => import('./shell.ts'))
    .then(({ startShell }) => startShell({ host, state, window, askedProfile }))
  serve(groups, () => window.page)
}

const launch = { host: prepareHost(), profile: profileArgument(process.argv) }
if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath)
// Or Electron would build a menu of its own first.
Menu.setApplicationMenu(null)
declareScheme()
holdBackDictionaries()
if (app.requestSingleInstanceLock({ profile: launch.profile })) void run(launch.host, launch.profile)
else app.quit()
