import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { toolScript } from './setup/dependencies.js'
import { ensureElectron } from './setup/electron.js'
import { ensureSystemPackages, TEST_PROGRAMS, TEST_DESKTOP } from './setup/linux.js'
import { runOffline } from './setup/offline.js'
import { ensureProgram, ensurePython } from './setup/python.js'
import { run } from './setup/shell.js'
import { ensureTestModel } from './setup/test-model.js'
import { ensureSandbox, setUpAndOpenWindow } from './setup/window.js'
import { ensureWine } from './setup/wine.js'

/** @typedef {(args: string[]) => number | Promise<number>} Task A task returns its exit code. */

/** @type {(name: string, args: string[], command?: string) => number} */
const tool = (name, args, command) => run(process.execPath, [toolScript(name, command), ...args])

const ensureHermes = () => ensurePython('hermes-0.19.0', ['hermes-agent==0.19.0'])
const build = () => tool('electron-vite', ['build', '--logLevel', 'warn'])

/** @type {Task} */
function unitTests(args) {
  ensureSystemPackages(undefined, TEST_PROGRAMS)
  return tool('vitest', ['run', ...args])
}

/** @type {Task} */
async function electronTests(args) {
  return onTestDesktop([toolScript('playwright'), 'test', ...args])
}

/** @type {Task} Runs a Node script that drives Electron. */
async function onTestDesktop(script) {
  const { executable } = await ensureElectron()
  ensureSystemPackages(executable, TEST_DESKTOP)
  ensureSandbox(executable)
  const { ELECTRON_RUN_AS_NODE: _, WAYLAND_DISPLAY: __, ...inherited } = process.env
  const options = { env: { ...inherited, TALARIA_TEST_ELECTRON: executable } }
  return run(process.execPath, script, options)
}

/** @type {Task} */
async function packageApp(args) {
  const { dist } = await ensureElectron()
  const runtime = dist
    ? [
        `--config.electronDist=${dist}`,
        `--config.electronVersion=${readFileSync(join(dist, 'version'), 'utf8').trim()}`,
      ]
    : []
  return tool('electron-builder', ['--dir', '--publish', 'never', ...runtime, ...args])
}

/** @type {Record<string, Task>} */
export const tasks = {
  build,
  start: (args) => build() || setUpAndOpenWindow(args),
  package: (args) => build() || packageApp(args),
  // It is given no runtime and downloads its own, so no installer can hold the fallback.
  dist: (args) => build() || tool('electron-builder', ['--publish', 'never', ...args]),
  test: async () =>
    build() || (await unitTests(['--tags-filter', '!long'])) || electronTests(['--grep-invert', '@long']),
  async 'test:long'(args) {
    process.env.KILLS ??= '200'
    const failed = build() || (await unitTests(['--tags-filter', 'long'])) || (await packageApp([]))
    return failed || electronTests(['--grep', '@long', ...args])
  },
  'test:unit': (args) => build() || unitTests(args),
  'test:e2e': async (args) => build() || (await packageApp([])) || electronTests(args),
  'test:interop'(args) {
    process.env.TALARIA_TEST_HERMES = ensureHermes()
    const vitest = [toolScript('vitest'), 'run', '--config', 'e2e/interop/vitest.config.ts', ...args]
    return build() || runOffline(process.execPath, vitest)
  },
  'test:windows'(args) {
    const wine = ensureWine()
    Object.assign(process.env, wine, { TALARIA_NODE_TARGET: 'node22' })
    const outDir = join(wine.TALARIA_TEST_WINDOWS_APP, 'out')
    rmSync(outDir, { recursive: true, force: true })
    return (
      tool('electron-vite', ['build', '--logLevel', 'warn', '--outDir', outDir]) ||
      tool('vitest', ['run', '--config', 'e2e/windows/vitest.config.ts', ...args])
    )
  },
  'test:smoke': async (args) =>
    build() || (await packageApp([])) || electronTests(['--config', 'e2e/install', 'smoke', ...args]),
  'test:install': (args) => electronTests(['--config', 'e2e/install', 'npm.spec', ...args]),
  async 'test:model'(args) {
    process.env.TALARIA_TEST_MODEL ||= await ensureTestModel('1.7B')
    process.env.TALARIA_TEST_LLAMA_SERVER = ensureProgram('llama-server', 'llama.cpp=*=cpu*')
    return build() || electronTests(['--config', 'e2e/model', ...args])
  },
  bench(args) {
    process.env.TALARIA_TEST_HERMES = ensureHermes()
    return build() || onTestDesktop(['bench/index.ts', ...args])
  },
  'bench:model': async (args) =>
    build() ||
    run(process.execPath, [
      'bench/first-token.ts',
      process.env.TALARIA_TEST_MODEL || (await ensureTestModel('135M')),
      ...args,
    ]),
  pictures: (args) => build() || electronTests(['--config', 'e2e/pictures', ...args]),
  lint: (args) => tool('oxlint', ['--type-aware', '--deny-warnings', ...args]),
  format: () => tool('prettier', ['--write', '--log-level', 'warn', '.']),
  'format:check': () => tool('prettier', ['--check', '.']),
  typecheck: () =>
    tool('typescript', ['-p', 'tsconfig.node.json'], 'tsc') ||
    tool('typescript', ['-p', 'tsconfig.web.json'], 'tsc'),
  boundaries: () => tool('dependency-cruiser', ['electron', 'renderer', 'shared'], 'depcruise'),
}
