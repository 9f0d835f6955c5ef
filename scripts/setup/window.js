import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ensureElectron } from './electron.js'
import { ensureSystemPackages, isRoot, requireSystemPackages, VIRTUAL_DISPLAY } from './linux.js'
import { handOver, hasDisplay, output, projectDir, requireDisplay, say, SetupError, which } from './shell.js'

/** A reset, when the last client leaves, signals xvfb-run in the middle of its clean-up and makes it fail. */
const XVFB_ARGS = ['-a', '-s', '-screen 0 1680x1050x24 -noreset']

/**
 * Opens the built app for the `talaria` command, which leaves the system as it is. Returns its exit code.
 * @param {string[]} args
 */
export async function openWindow(args) {
  requireDisplay()
  const { executable } = await ensureElectron()
  requireSystemPackages(executable)
  return launch(executable, args)
}

/**
 * For `npm start`, which works on a bare machine: it installs what is missing, a display included.
 * @param {string[]} args
 */
export async function setUpAndOpenWindow(args) {
  const { executable } = await ensureElectron()
  ensureSystemPackages(executable, hasDisplay ? {} : VIRTUAL_DISPLAY)
  return launch(executable, args)
}

/**
 * @param {string} executable
 * @param {string[]} args
 */
function launch(executable, args) {
  ensureSandbox(executable)
  // Editors built on Electron leave this set in their terminals.
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env
  // The built-in model runs on this Node.
  const env = { ...inherited, TALARIA_NODE: process.execPath }
  const electronArgs = [projectDir, ...(isRoot ? ['--no-sandbox'] : []), ...args]
  if (hasDisplay) return handOver(executable, electronArgs, env)
  say('there is no display, so the window opens on a virtual one')
  return handOver('xvfb-run', [...XVFB_ARGS, executable, ...electronArgs], env)
}

/**
 * Chromium's sandbox needs user namespaces, which Ubuntu restricts, or else a set-uid helper.
 * @param {string} executable
 */
export function ensureSandbox(executable) {
  if (process.platform !== 'linux' || isRoot || !which('unshare')) return
  if (output('unshare', ['--user', '--map-root-user', 'true']) !== undefined) return
  const helper = join(dirname(executable), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  if (stats?.uid === 0 && stats.mode & 0o4000) return
  throw new SetupError(
    "this system restricts user namespaces, so Electron's sandbox needs its helper. Run:\n" +
      `  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`,
  )
}
