import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cacheDir, run, say, SetupError, which } from './shell.js'

const QUIET = /** @type {import('node:child_process').SpawnSyncOptions} */ ({ stdio: ['ignore', 2, 2] })

/**
 * A folder in the user's cache, made once. Environments hold their own path, so they cannot be built aside.
 * @param {string} name
 * @param {(dir: string) => boolean} make
 */
export function once(name, make) {
  const dir = join(cacheDir, name)
  const stamp = join(dir, '.complete')
  if (existsSync(stamp)) return dir
  say(`installing into ${dir}`)
  rmSync(dir, { recursive: true, force: true })
  if (!make(dir)) throw new SetupError(`could not install ${name}. Mend the error above, and run this again.`)
  writeFileSync(stamp, '')
  return dir
}

/** @type {(dir: string, packages: string[]) => boolean} */
export function createConda(dir, packages) {
  const micromamba = which('micromamba')
  if (!micromamba)
    throw new SetupError(`this needs ${packages.join(', ')}. Install it, or micromamba to have it installed.`)
  return run(micromamba, ['create', '-y', '-q', '-p', dir, '-c', 'conda-forge', ...packages], QUIET) === 0
}

/**
 * A program from the PATH, or else from conda-forge.
 * @param {string} program
 * @param {string} spec
 */
export function ensureProgram(program, spec) {
  return (
    which(program) ??
    join(
      once(program, (dir) => createConda(dir, [spec])),
      'bin',
      program,
    )
  )
}

/**
 * The `bin` folder of an environment with these packages, on Python 3.11 to 3.13.
 * @param {string} name
 * @param {string[]} packages
 */
export function ensurePython(name, packages) {
  const fits = 'import sys, ensurepip; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))'
  const dir = once(name, (made) => {
    const python = ['python3', 'python3.13', 'python3.12', 'python3.11']
      .map(which)
      .find((path) => path && run(path, ['-c', fits], { stdio: 'ignore' }) === 0)
    const isMade = python
      ? run(python, ['-m', 'venv', made], QUIET) === 0
      : createConda(made, ['python=3.12', 'pip'])
    return (
      isMade &&
      run(
        join(made, 'bin', 'python'),
        ['-m', 'pip', 'install', '--quiet', '--no-compile', ...packages],
        QUIET,
      ) === 0
    )
  })
  return join(dir, 'bin')
}
