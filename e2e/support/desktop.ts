// On Linux the tests get a real desktop of their own: a display, a bus, a window manager, a tray and a notification daemon.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

export async function dunst(...args) {
  return (await promisify(execFile)('dunstctl', args)).stdout.trim()
}

/** The notifications on screen, as the daemon got them. Reading them closes them. */
export async function takeNotifications() {
  const history = async () => JSON.parse(await dunst('history')).data[0]
  const earlier = new Set((await history()).map(({ id }) => id.data))
  await dunst('close-all')
  return (await history())
    .filter(({ id }) => !earlier.has(id.data))
    .map(({ summary, body }) => ({ title: summary.data, body: body.data }))
}

/** Starts a desktop, and points this process's environment at it. Returns what ends it. */
export async function startDesktop() {
  if (process.platform !== 'linux') return () => undefined
  const programs: ReturnType<typeof spawn>[] = []
  function start(program, args) {
    programs.push(spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] }))
    return programs.at(-1).stdout
  }
  const firstLine = async (output) => String((await once(output, 'data'))[0]).trim()

  process.env.DISPLAY = `:${await firstLine(start('Xvfb', ['-displayfd', '1', '-screen', '0', '1680x1050x24', '-noreset']))}`
  process.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
    start('dbus-daemon', ['--session', '--nofork', '--print-address']),
  )
  start('openbox', [])
  start('trayer', ['--edge', 'bottom', '--align', 'right', '--widthtype', 'pixel', '--width', '120'])
  start('dunst', ['-config', join(import.meta.dirname, 'dunstrc')])
  // Asked too early, the bus would start a second daemon with the system's settings.
  const hasDaemon = [
    '--session',
    '--print-reply',
    '--dest=org.freedesktop.DBus',
    '/',
    'org.freedesktop.DBus.NameHasOwner',
    'string:org.freedesktop.Notifications',
  ]
  while (!(await promisify(execFile)('dbus-send', hasDaemon)).stdout.includes('true')) await sleep(100)
  return () => {
    for (const program of programs.toReversed()) program.kill()
  }
}
