import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen, type WebContents } from 'electron'
import type { Destination } from '#shared/app'
import type { Events } from '#shared/ipc'
import { APP_URL } from './protocol.ts'
import type { SavedState } from './saved-state.ts'
import { nextZoom, placeWindow, SMALLEST } from './window-geometry.ts'

const SETTLE_MS = 400

export const resourcePath = (...names: string[]) => join(app.getAppPath(), 'resources', ...names)

/** The app's one window. Closed to the tray it is destroyed, and made again when it is wanted. */
export class MainWindow {
  private readonly firstScreen = Promise.withResolvers<void>()
  /** Resolves once the page has first been drawn. */
  readonly filled = this.firstScreen.promise
  private window?: BrowserWindow
  private listening = false
  private destination?: Destination
  private readonly state: SavedState

  constructor(state: SavedState) {
    this.state = state
  }

  /** The parent for native dialogs. */
  get frame(): BrowserWindow | undefined {
    return this.window
  }

  get page(): WebContents | undefined {
    return this.window?.webContents
  }

  get isInFront(): boolean {
    const { window } = this
    return window !== undefined && window.isVisible() && !window.isMinimized() && window.isFocused()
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
    else this.destination = destination ?? this.destination
  }

  /** The page calls this once it listens, and gets the destination that came too early to be sent. */
  takeDestination(): Destination | null {
    const { destination = null } = this
    this.destination = undefined
    this.listening = true
    this.firstScreen.resolve()
    return destination
  }

  zoom(step: -1 | 0 | 1): void {
    this.state.update({ zoom: nextZoom(this.state.value.zoom, step) })
    this.page?.setZoomFactor(this.state.value.zoom)
  }

  private rememberPlace(window: BrowserWindow): void {
    let timer: NodeJS.Timeout | undefined
    const save = () => {
      clearTimeout(timer)
      if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return
      this.state.update({ bounds: window.getNormalBounds(), maximized: window.isMaximized() })
    }
    const saveSoon = () => {
      clearTimeout(timer)
      timer = setTimeout(save, SETTLE_MS)
    }
    window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
  }

  private create(): BrowserWindow {
    const { bounds, maximized, zoom } = this.state.value
    const areas = screen.getAllDisplays().map(({ workArea }) => workArea)
    const place = placeWindow(bounds, screen.getPrimaryDisplay().workArea, areas)
    const window = new BrowserWindow({
      ...place,
      minWidth: Math.min(SMALLEST.width, place.width),
      minHeight: Math.min(SMALLEST.height, place.height),
      title: app.name,
      icon: resourcePath('icon-small.png'),
      autoHideMenuBar: true,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
      webPreferences: {
        preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
        sandbox: true,
        contextIsolation: true,
        zoomFactor: zoom,
      },
    })
    if (maximized) window.maximize()
    this.rememberPlace(window)
    // Chromium keeps a zoom of its own for the page, which would win over `zoomFactor`.
    window.webContents.on('did-navigate', () => window.webContents.setZoomFactor(this.state.value.zoom))
    const erase = () => this.send('navigate', { view: 'action', action: 'eraseText' })
    window.webContents.on(
      'context-menu',
      (_event, target) =>
        void import('./context-menu.ts').then(({ showContextMenu }) =>
          showContextMenu(window, target, erase),
        ),
    )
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
