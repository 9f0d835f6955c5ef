// A Windows Node and Python under Wine, and the command line built for them.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureSystemPackages } from './linux.js'
import { createConda, once } from './python.js'
import { projectDir, run } from './shell.js'

/** Node 24 does not start on Debian's Wine 8, so core-js adds what 22 lacks. */
const WINDOWS_PROGRAMS = ['nodejs=22.22.2', 'python=3.12']
const NATIVE_PACKAGES = ['koffi', '@vscode/ripgrep', '@napi-rs/image', 'trash']

/** @type {(name: string) => string} */
const installed = (name) =>
  `${name}@${JSON.parse(readFileSync(join(projectDir, 'node_modules', name, 'package.json'), 'utf8')).version}`

/** Returns the variables by which the tests find it all. */
export function ensureWine() {
  ensureSystemPackages(undefined, { wine: 'wine' })
  const programs = once('windows-programs', (dir) =>
    createConda(dir, ['--platform', 'win-64', ...WINDOWS_PROGRAMS]),
  )
  const prefix = once(
    'wine-prefix',
    (dir) =>
      run('wine', ['winecfg', '-v', 'win10'], {
        env: { ...process.env, WINEPREFIX: dir, WINEDEBUG: '-all' },
      }) === 0,
  )
  const packages = [...NATIVE_PACKAGES.map(installed), 'core-js-bundle@3']
  const app = once(
    `wine-app-${packages.join().replace(/\D/g, '')}`,
    (dir) =>
      run('npm', [
        'install',
        '--prefix',
        dir,
        '--os=win32',
        '--cpu=x64',
        '--ignore-scripts',
        '--silent',
        ...packages,
      ]) === 0,
  )
  writeFileSync(
    join(app, 'talaria.cjs'),
    "require('core-js-bundle/minified.js')\nrequire('./out/main/cli.cjs').main(process.argv.slice(2)).then((code) => (process.exitCode = code))\n",
  )
  return { WINEPREFIX: prefix, TALARIA_TEST_WINDOWS: programs, TALARIA_TEST_WINDOWS_APP: app }
}
