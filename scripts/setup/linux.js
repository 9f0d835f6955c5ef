import { output, run, say, SetupError, which } from './shell.js'

export const isRoot = process.getuid?.() === 0

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'libnotify4']
const FONTS = ['fonts-noto-cjk', 'fonts-noto-color-emoji']

/** Programs, each with the Debian package that has it. */
export const VIRTUAL_DISPLAY = { 'xvfb-run': 'xvfb', xauth: 'xauth' }
/** It plays Hermes's part in the tests of the locks. */
export const TEST_PROGRAMS = {
  python3: 'python3',
  bwrap: 'bubblewrap',
  git: 'git',
  perl: 'perl',
  curl: 'curl',
}
export const TEST_DESKTOP = {
  ...VIRTUAL_DISPLAY,
  ...TEST_PROGRAMS,
  'dbus-daemon': 'dbus',
  'dbus-launch': 'dbus-x11',
  dunst: 'dunst',
  trayer: 'trayer',
  openbox: 'openbox',
  xdotool: 'xdotool',
}

/**
 * Installs the libraries that Electron lacks and the programs asked for, or names the command that would.
 * @param {string | undefined} electron
 * @param {Record<string, string>} [programs]
 */
export function ensureSystemPackages(electron, programs = {}) {
  requireSystemPackages(electron, programs, aptInstall)
}

/**
 * Names the command that would install what is missing, unless `install` does so.
 * @param {string | undefined} electron
 * @param {Record<string, string>} [programs]
 * @param {(packages: string[]) => boolean} [install]
 */
export function requireSystemPackages(electron, programs = {}, install) {
  if (process.platform !== 'linux') return
  const libraries = electron ? missingLibraries(electron) : []
  const absent = Object.entries(programs).filter(([program]) => !which(program))
  const packages = [
    ...(libraries.length > 0 ? [...LIBRARIES, ...FONTS] : []),
    ...absent.map(([, name]) => name),
  ]
  if (packages.length === 0) return

  const missing = [...libraries, ...absent.map(([program]) => program)].join(', ')
  if (install?.(packages)) return
  const advice =
    `this system lacks ${missing}. On Debian or Ubuntu, run:\n` +
    `  sudo apt-get install ${packages.map(currentName).join(' ')}`
  // Without libnotify there are no notifications, but the window opens.
  if (missing === 'libnotify.so.4') say(advice)
  else throw new SetupError(advice)
}

/** @param {string} electron */
function missingLibraries(electron) {
  const linked = [...(output('ldd', [electron]) ?? '').matchAll(/(\S+) => not found/g)].map((m) =>
    String(m[1]),
  )
  // Electron opens libnotify at run time, so ldd does not list it.
  const known = output('/sbin/ldconfig', ['-p'])
  return known && !known.includes('libnotify.so.4') ? [...linked, 'libnotify.so.4'] : linked
}

/** @param {string[]} packages */
function aptInstall(packages) {
  const mayInstall = isRoot || output('sudo', ['-n', 'true']) !== undefined
  if (!which('apt-get') || !mayInstall) return false

  /** @param {string[]} args */
  const apt = (...args) => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]
    return isRoot ? run('env', command) : run('sudo', ['-n', 'env', ...command])
  }
  say(`installing system packages: ${packages.join(' ')}`)
  apt('update')
  return apt('install', '-y', '--no-install-recommends', ...packages.map(currentName)) === 0
}

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries for 64-bit time.
 * @param {string} name
 */
function currentName(name) {
  return name.startsWith('lib') && output('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name
}
