// On Linux the tests get a real desktop: a window manager, a tray and a notification daemon.
import { execFile, spawn } from 'node:child_process'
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

export default async function startDesktop() {
  if (process.platform !== 'linux') return () => undefined
  const programs = [
    spawn('openbox', [], { stdio: 'ignore' }),
    spawn('trayer', ['--edge', 'bottom', '--align', 'right', '--widthtype', 'pixel', '--width', '120'], {
      stdio: 'ignore',
    }),
    spawn('dunst', ['-config', join(import.meta.dirname, 'dunstrc')], { stdio: 'ignore' }),
  ]
  // Asked too early, the bus would start a second daemon with the system's settings.
  await sleep(1500)
  await dunst('count')
  return () => {
    for (const program of programs) program.kill()
  }
}
