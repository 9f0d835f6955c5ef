import { spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { isatty } from 'node:tty'
import { fileURLToPath } from 'node:url'
import { userFolder } from './user-folders.cjs'

export const projectDir = fileURLToPath(new URL('../..', import.meta.url))
export const isWindows = process.platform === 'win32'
export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

export const cacheDir = userFolder(
  { env: process.env, userHome: homedir(), platform: process.platform },
  'cache',
)

/** A failure whose message tells the user what to run; shown without a stack. */
export class SetupError extends Error {}

/**
 * Shows a `SetupError` and gives the exit code. Any other error is thrown on.
 * @param {unknown} error
 */
export function failSetup(error) {
  if (!(error instanceof SetupError)) throw error
  say(error.message)
  return 1
}

export function requireDisplay() {
  if (!hasDisplay)
    throw new SetupError('there is no display for the window. To chat in this terminal, run: talaria chat')
}

/** @param {string} message */
export function say(message) {
  process.stderr.write(`talaria: ${message}\n`)
}

/** @param {string} program */
export function which(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, isWindows ? `${program}.exe` : program))
    .find((path) => existsSync(path))
}

/**
 * Runs a program on this terminal and returns its exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, signal, error } = spawnSync(program, args, {
    cwd: projectDir,
    stdio: 'inherit',
    ...options,
  })
  if (error) throw new SetupError(`could not run ${program}: ${error.message}`)
  return status ?? (signal === 'SIGINT' ? 130 : 1)
}

/**
 * Runs a program in this process's stead: signals are passed on, and its exit code is returned.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<number>}
 */
export function handOver(program, args, env) {
  // Listening comes first, so that no signal falls between the two.
  process.on('SIGINT', () => sharesCtrlC() || child.kill('SIGINT'))
  process.on('SIGTERM', () => child.kill('SIGTERM'))
  const child = spawn(program, args, { stdio: 'inherit', env })
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`could not run ${program}: ${error.message}`)))
    child.on('exit', (status, signal) => resolve(status ?? (signal === 'SIGINT' ? 130 : 1)))
  })
}

/** A terminal sends Ctrl-C to its whole foreground job, so a child has it already. On Windows, `kill` would end it. */
function sharesCtrlC() {
  if (isWindows) return true
  if (![0, 1, 2].some(isatty)) return false
  const groups = output('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)])
  const [own, foreground] = groups?.trim().split(/\s+/) ?? []
  return own !== undefined && own === foreground
}

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 26 })
  return status === 0 ? stdout : undefined
}

/**
 * Builds a folder aside and publishes it by one rename, so an interrupted install is never used.
 * @param {string} destination
 * @param {(workDir: string) => Promise<string> | string} build returns the finished folder
 */
export async function installFolder(destination, build) {
  mkdirSync(dirname(destination), { recursive: true })
  const workDir = mkdtempSync(`${destination}.`)
  try {
    const built = await build(workDir)
    rmSync(destination, { recursive: true, force: true })
    renameSync(built, destination)
  } finally {
    rmSync(workDir, { recursive: true, force: true })
  }
}
