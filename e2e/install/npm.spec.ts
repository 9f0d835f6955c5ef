// Real global installs into scratch prefixes. They take minutes, so `npm run test:install` alone runs them.
import { existsSync, readdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { cacheDir, which } from '../../scripts/setup/shell.js'
import { projectDir } from '#testing/scratch.ts'
import { expect, test } from '../support/app.ts'
import {
  chatInWindowOf,
  chooseTinyModel,
  commandOn,
  runProgram,
  tokensFromTinyModel,
} from '../support/installed.ts'
import { startElectronMirror } from './mirror.ts'

/** The Node that the suite was started with, which may be 20, and the user's cache of runtimes. */
const node = process.env.npm_node_execpath ?? process.execPath
const machine = { PATH: `${dirname(node)}${delimiter}${process.env.PATH}`, XDG_CACHE_HOME: dirname(cacheDir) }

async function npm(cwd, ...args) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(\w+_)?prefix)/.test(name),
  )
  const { code, stdout, stderr } = await runProgram('npm', args, {
    cwd,
    env: { ...Object.fromEntries(inherited), ...machine },
  })
  expect(code, stderr).toBe(0)
  return stdout
}

async function install(home, spec) {
  const prefix = join(home.base, 'my prefix')
  await npm(home.userHome, 'install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', spec)
  const dir = join(prefix, 'lib', 'node_modules', 'talaria')
  expect(readdirSync(join(dir, 'node_modules', '@node-llama-cpp')).join(' ')).not.toContain('cuda')
  expect(existsSync(join(dir, 'examples', 'orders-csv-check', 'SKILL.md'))).toBe(true)
  return join(prefix, 'bin', 'talaria')
}

/** Returns what the command said while it opened the window. */
async function use(command, { home, model, mirror }) {
  const env = { ...machine, ...mirror.env }
  const talaria = commandOn(home, command, env)
  chooseTinyModel(home)
  expect(await tokensFromTinyModel(talaria)).toBe(8)

  home.write({ 'config.yaml': model.config })
  model.reply({ text: 'Installed.' })
  expect(await talaria('chat', '-Q', '-q', 'Are you there?')).toMatchObject({
    code: 0,
    stdout: 'Installed.\n',
  })
  expect(mirror.asked).toEqual([])
  return chatInWindowOf(command, { home, model, env, timeout: 180_000 })
}

test('from a tarball, with Electron by its own download', async ({ home, model }) => {
  const [{ filename, files }] = JSON.parse(
    await npm(projectDir, 'pack', '--json', '--pack-destination', home.base),
  )
  const paths = files.map(({ path }) => path)
  expect(
    paths.filter((path) => /\.(test|spec)\.|fixtures|^(e2e|testing|bench)\/|\.tsx?$/.test(path)),
  ).toEqual([])
  expect(paths).toEqual(
    expect.arrayContaining(['LICENSE', 'out/main/licenses.md', 'out/renderer/licenses.md']),
  )

  const command = await install(home, join(home.base, filename))
  using mirror = await startElectronMirror(home.base)
  expect(await use(command, { home, model, mirror })).not.toContain('fallback')
  expect(mirror.asked).toContainEqual(expect.stringMatching(/^electron-v.*\.zip$/))
})

test('from a git URL of the last commit, with the fallback where there is one', async ({ home, model }) => {
  const commit = (await runProgram('git', ['rev-parse', 'HEAD'], { cwd: projectDir })).stdout.trim()
  const command = await install(home, `git+${pathToFileURL(projectDir).href}#${commit}`)
  const hasFallback = process.arch === 'x64' && which('micromamba') !== undefined
  using mirror = await startElectronMirror(home.base, { offers: !hasFallback })
  const said = await use(command, { home, model, mirror })
  expect(said.includes('using the fallback')).toBe(hasFallback)
})
