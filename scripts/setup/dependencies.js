import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isWindows, projectDir, run, say, SetupError } from './shell.js'

const stampFile = join(projectDir, 'node_modules', '.talaria-lock')

/** Installs the locked dependencies unless this very lock file is already installed. */
export function ensureDependencies() {
  const lock = readFileSync(join(projectDir, 'package-lock.json'))
  const stamp = createHash('sha256').update(lock).digest('hex')
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return

  say('installing dependencies')
  if (
    run('npm', ['ci', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund'], {
      shell: isWindows,
    }) !== 0
  ) {
    throw new SetupError('could not install the dependencies. Mend the error above, then run: npm ci')
  }
  writeFileSync(stampFile, stamp)
}

/**
 * The script behind a dependency's command, to run with Node on any system.
 * @param {string} name
 * @param {string} [command]
 */
export function toolScript(name, command = name) {
  const dir = join(projectDir, 'node_modules', name)
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
  return join(dir, typeof bin === 'string' ? bin : (bin[command] ?? command))
}
