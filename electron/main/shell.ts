// All of the main process that the first frame does not need. It loads while the page's own process starts.
import { flushCompileCache } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import { app, powerMonitor } from 'electron'
import { Attention } from './attention.ts'
import { Chats } from './chats.ts'
import { Gateways } from './gateways.ts'
import { handlersOf } from './handlers/index.ts'
import { inProfile, type Services } from './handlers/services.ts'
import { installMenu } from './menu.ts'
import { Monitor } from './monitor.ts'
import { NewChats } from './new-chats.ts'
import { Notifier } from './notifier.ts'
import { applyPreferences } from './preferences.ts'
import { Questions } from './questions.ts'
import type { HandlerGroups } from './router.ts'
import { hasTray } from './tray-host.ts'
import { createTray } from './tray.ts'

/** The longest that the menu, the tray and the watchers wait for the first screen to be drawn. */
const FILL_WAIT_MS = 3000
/** By this time all the start-up code has been compiled. */
const WARM_MS = 1000

export async function startShell(
  opened: Pick<Services, 'host' | 'state' | 'window' | 'opening'>,
): Promise<HandlerGroups> {
  const { host, state, window } = opened
  const monitor = new Monitor(host)
  const attention = new Attention(window, state)
  const questions = new Questions(window, attention)
  const newChats = new NewChats(state)
  const chats = new Chats({ window, monitor, attention, questions, newChats })
  const gateways = new Gateways(host, monitor, attention)
  const services = { ...opened, ...inProfile(host, monitor), monitor, chats, newChats, questions, gateways }

  await applyPreferences(state)
  monitor.on('changed', (event) => window.send('home.changed', event))
  monitor.on('inbox', (inbox) => window.send('inbox.changed', inbox))
  followLifeCycle(services)
  void Promise.race([window.filled, sleep(window.page ? FILL_WAIT_MS : 0)]).then(() => followHome(services))
  return handlersOf(services)
}

function followHome({ window, state, monitor }: Services): void {
  installMenu(window)
  const showInTray = createTray(window)
  const notifier = new Notifier(state, window)
  monitor.on('inbox', ({ items }) => {
    showInTray(items)
    notifier.update(items)
  })
  void monitor.start()
  // Electron exits without saving the compile cache.
  setTimeout(flushCompileCache, WARM_MS)
}

function followLifeCycle({ window, monitor, chats, gateways, state }: Services): void {
  app.on('browser-window-focus', () => monitor.rescan())
  powerMonitor.on('resume', () => monitor.rescan())
  app.on('activate', () => window.show())

  // With no tray to bring it back from, an app without a window would run unseen.
  const quitUnlessInTray = async () => {
    if (!state.value.keepInTray || !(await hasTray())) app.quit()
  }
  app.on('window-all-closed', () => void quitUnlessInTray())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void Promise.allSettled([chats.close(), gateways.close(), monitor.stop(), state.saved()]).then(() =>
      app.exit(),
    )
  })
}
