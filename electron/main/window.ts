import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, type WebContents } from 'electron'
import type { Events } from '#shared/ipc.ts'
import type { Destination } from '#shared/ipc/app.ts'
import { APP_URL } from './protocol.ts'

export const resourcePath = (...names: string[]) => join(app.getAppPath(), 'resources', ...names)

/** The app's one window. Closed to the tray it is destroyed, and made again when it is wanted. */
export class MainWindow {
  private window?: BrowserWindow
  private listening = false
  private destination?: Destination

  get page(): WebContents | undefined {
    return this.window?.webContents
  }

  /** Whether the user is looking at it. */
  get isInFront(): boolean {
    return (
      this.window !== undefined &&
      this.window.isVisible() &&
      !this.window.isMinimized() &&
      this.window.isFocused()
    )
  }

  send<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    this.page?.send(`event:${name}`, event)
  }

  show(destination?: Destination): void {
    if (this.window) {
      if (this.window.isMinimized()) this.window.restore()
      this.window.show()
      this.window.focus()
    } else this.window = this.create()

    if (destination && this.listening) this.send('navigate', destination)
    else this.destination = destination
  }

  /** The page calls this once it listens, and gets the destination that came too early to be sent. */
  takeDestination(): Destination | null {
    const { destination = null } = this
    this.destination = undefined
    this.listening = true
    return destination
  }

  private create(): BrowserWindow {
    const window = new BrowserWindow({
      width: 1280,
      height: 820,
      minWidth: 860,
      minHeight: 540,
      title: app.name,
      icon: resourcePath('icon.png'),
      autoHideMenuBar: true,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
      webPreferences: {
        preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
        sandbox: true,
        contextIsolation: true,
        // On Linux the checker would download its dictionaries unasked.
        spellcheck: process.platform !== 'linux',
      },
    })
    window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
    window.webContents.on('will-navigate', (event) => event.preventDefault())
    window.on('closed', () => {
      this.window = undefined
      this.listening = false
    })
    void window.loadURL(APP_URL)
    return window
  }
}
