import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

const WATCHER = 'org.kde.StatusNotifierWatcher'

/** Whether a tray icon would be seen. On Linux, Electron makes one without complaint where nothing shows it. */
export async function hasTray(): Promise<boolean> {
  if (process.platform !== 'linux') return true
  const found = await Promise.allSettled([hasStatusNotifier(), hasEmbeddedTray()])
  return found.some((result) => result.status === 'fulfilled' && result.value)
}

async function hasStatusNotifier(): Promise<boolean> {
  if (!process.env.DBUS_SESSION_BUS_ADDRESS) return false
  const question = [
    '--session',
    '--print-reply',
    '--dest=org.freedesktop.DBus',
    '/',
    'org.freedesktop.DBus.NameHasOwner',
  ]
  const { stdout } = await promisify(execFile)('dbus-send', [...question, `string:${WATCHER}`], {
    timeout: 2000,
  })
  return stdout.includes('boolean true')
}

/** The older kind of tray announces itself by owning an X selection. */
async function hasEmbeddedTray(): Promise<boolean> {
  if (!process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return false
  const { default: koffi } = await import('koffi')
  const x11 = koffi.load('libX11.so.6')
  const display: unknown = x11.func('void *XOpenDisplay(const char *)')(null)
  if (!display) return false
  try {
    const screen: unknown = x11.func('int XDefaultScreen(void *)')(display)
    const atom: unknown = x11.func('unsigned long XInternAtom(void *, const char *, int)')(
      display,
      `_NET_SYSTEM_TRAY_S${Number(screen)}`,
      0,
    )
    return Number(x11.func('unsigned long XGetSelectionOwner(void *, unsigned long)')(display, atom)) !== 0
  } finally {
    x11.func('int XCloseDisplay(void *)')(display)
  }
}
