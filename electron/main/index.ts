import { app, powerMonitor } from 'electron'
import type { Host } from '#core/home/host.ts'
import { textOf, valueAt } from '#shared/values.ts'
import { Attention } from './attention.ts'
import { startedAtLogin } from './autostart.ts'
import { Gateways } from './gateways.ts'
import { handlersOf } from './handlers/index.ts'
import type { Services } from './handlers/services.ts'
import { prepareHost, profileArgument } from './launch.ts'
import { installMenu } from './menu.ts'
import { Monitor } from './monitor.ts'
import { Notifier } from './notifier.ts'
import { applyPreferences } from './preferences.ts'
import { declareScheme, servePage } from './protocol.ts'
import { Questions } from './questions.ts'
import { serve } from './router.ts'
import { SavedState } from './saved-state.ts'
import { holdBackDictionaries } from './spelling.ts'
import { hasTray } from './tray-host.ts'
import { createTray } from './tray.ts'
import { Turns } from './turns.ts'
import { MainWindow } from './window.ts'

/** Must match `appId` in electron-builder.yml, or Windows shows no notification. */
const APP_ID = 'app.talaria.desktop'

async function run(host: Host, askedProfile?: string): Promise<void> {
  await app.whenReady()
  const state = new SavedState()
  const window = new MainWindow(state)
  const monitor = new Monitor(host)
  const attention = new Attention(window, state)
  const questions = new Questions(window, attention)
  const turns = new Turns({ window, monitor, attention, questions })
  const gateways = new Gateways(host, monitor, attention)
  const services: Services = { gateways, host, state, window, monitor, turns, questions, askedProfile }

  await applyPreferences(state.value)
  installMenu(window)
  servePage()
  serve(handlersOf(services), () => window.page)
  if (!startedAtLogin() || !(await hasTray())) window.show()

  const showInTray = createTray(window)
  const notifier = new Notifier(state, window)
  monitor.on('changed', (event) => window.send('home.changed', event))
  monitor.on('inbox', (inbox) => {
    window.send('inbox.changed', inbox)
    showInTray(inbox.items)
    notifier.update(inbox.items)
  })
  monitor.start()
  followLifeCycle(services)
}

function followLifeCycle({ window, monitor, turns, gateways, state }: Services): void {
  app.on('browser-window-focus', () => monitor.rescan())
  powerMonitor.on('resume', () => monitor.rescan())
  app.on('activate', () => window.show())
  app.on('second-instance', (_event, _argv, _cwd, data) => {
    const profile = textOf(valueAt(data, ['profile']))
    window.show(profile ? { view: 'chat', profile } : undefined)
  })

  // With no tray to bring it back from, an app without a window would run unseen.
  const quitUnlessInTray = async () => {
    if (!state.value.keepInTray || !(await hasTray())) app.quit()
  }
  app.on('window-all-closed', () => void quitUnlessInTray())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void Promise.allSettled([turns.stopAll(), gateways.close(), monitor.stop(), state.saved()]).then(() =>
      app.exit(),
    )
  })
}

const launch = { host: prepareHost(), profile: profileArgument(process.argv) }
if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath)
declareScheme()
holdBackDictionaries()
if (app.requestSingleInstanceLock({ profile: launch.profile })) void run(launch.host, launch.profile)
else app.quit()
