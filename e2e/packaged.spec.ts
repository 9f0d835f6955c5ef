import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { remember } from '#testing/model-server.ts'
import { createScratch } from '#testing/scratch.ts'
import { KEYS, startTerminal } from '#testing/terminal.ts'
import { expect, test } from './support/app.ts'
import {
  appIn,
  chatInWindowOf,
  chooseTinyModel,
  commandOn,
  tokensFromTinyModel,
  unpackedDir,
} from './support/installed.ts'
import { walkMainPath } from './support/main-path.ts'

let place, installed, executable, command
/** An environment with no Node. In a locale that is not UTF-8, Electron finds no preload script under "é". */
let bare

/** Holds the lock as Hermes does, and checks that the write waits for it. */
async function behindLock(home, text, write) {
  home.write({ 'memories/MEMORY.md': '' })
  const hold =
    'import fcntl, sys; f = open(sys.argv[1], "a"); fcntl.flock(f, fcntl.LOCK_EX); print(); input()'
  const hermes = spawn('python3', ['-u', '-c', hold, home.path('memories/MEMORY.md.lock')])
  await once(hermes.stdout, 'data')
  const written = write()
  await sleep(1500)
  const meanwhile = home.read('memories/MEMORY.md')
  hermes.stdin.end('\n')
  await written
  expect([meanwhile, home.read('memories/MEMORY.md')]).toEqual(['', text])
}

test.describe('the packaged app', { tag: '@long' }, () => {
  test.describe.configure({ mode: 'default' })

  test.beforeAll(() => {
    place = createScratch()
    installed = join(place.base, 'My Apps', 'Talaria é')
    cpSync(unpackedDir, installed, { recursive: true, verbatimSymlinks: true })
    executable = appIn(installed).executable

    // A relative link to an absolute one.
    bare = { PATH: place.path('bin'), LANG: 'C.UTF-8' }
    command = place.path('bin', 'talaria')
    mkdirSync(bare.PATH)
    symlinkSync(appIn(installed).command, place.path('link'))
    symlinkSync('../link', command)
    for (const tool of ['readlink', 'dirname']) symlinkSync(`/usr/bin/${tool}`, place.path('bin', tool))
  })
  test.afterAll(() => place.remove())

  test('the main path, away from the checkout', ({ home, model, launch }) =>
    walkMainPath({ home, model, launch: () => launch({ executable, env: bare }) }))

  test('the window takes locks, searches, and runs the built-in model', async ({ home, model, launch }) => {
    home.write({ 'config.yaml': model.config })
    const { app, page, say, open, button } = await launch({ executable, env: bare })
    expect(await app.evaluate((electron) => electron.app.getAppPath())).toBe(
      join(installed, 'resources', 'app.asar'),
    )
    model.reply({ calls: [remember('Packaged')] }, { text: 'Noted.' })
    await behindLock(home, 'Packaged', () => say('Remember the marzipan'))

    // Its window is one block of 2.3 GB, as a real model's is. Clearing that takes a slow machine many seconds.
    chooseTinyModel(home, 'off', { layers: 8, window: 1_120_000 })
    await button('New chat').click()
    await say('Hello', { timeout: 60_000 })
    await expect(
      page.getByRole('region', { name: 'Conversation' }).locator('.markdown').last(),
    ).not.toBeEmpty()
    const talaria = commandOn(home, command, bare)
    const [{ id }] = JSON.parse((await talaria('session', 'list', '--json')).stdout)
    const { messages } = JSON.parse((await talaria('session', 'show', id, '--json')).stdout)
    expect(messages.at(-1).usage.output).toBe(8)

    await open('Search')
    await page.getByRole('searchbox', { name: 'Search conversations' }).fill('rzipa')
    await expect(page.getByRole('region', { name: 'Results' })).toContainText('marzipan')
  })

  test('so does the command, through links and without Node', async ({ home, model }) => {
    home.write({ 'config.yaml': model.config })
    const talaria = commandOn(home, command, { ...bare, NODE_COMPILE_CACHE: undefined })
    model.reply({ text: 'Almonds.' })
    expect(await talaria('chat', '-Q', '-q', 'What is in "marzipan", $HOME *?')).toMatchObject({
      code: 0,
      stdout: 'Almonds.\n',
    })
    expect(model.requests[0].body.messages.at(-1).content).toContain('What is in "marzipan", $HOME *?')
    expect(
      readdirSync(join(home.userHome, '.cache/talaria/compiled'), { recursive: true }).length,
    ).toBeGreaterThan(2)

    const found = await talaria('session', 'search', 'rzipa', '--json')
    expect(found.stderr).toBe('')
    expect(JSON.parse(found.stdout)).toMatchObject([{ snippet: expect.stringContaining('marzipan') }])
    await behindLock(home, 'Typed', () => talaria('memory', 'add', 'Typed'))

    await talaria('profile', 'create', 'spare')
    expect(await talaria('profile', 'delete', 'spare')).toMatchObject({ code: 0, stderr: '' })
    const misled = await commandOn(home, command, { NODE_EXTRA_CA_CERTS: home.path('config.yaml') })(
      'no-such-command',
    )
    expect(misled).toMatchObject({ code: 2, stderr: expect.stringContaining('holds no PEM certificate') })

    const terminal = startTerminal(home, ['chat'], { program: [command] })
    try {
      await terminal.idle()
      terminal.type(KEYS.ctrlD)
      expect(await terminal.exited).toEqual({ code: 0, modesKept: true })
    } finally {
      terminal.close()
    }

    // Looking for a GPU starts one more process, which tries the Vulkan build.
    chooseTinyModel(home, 'auto')
    expect(await tokensFromTinyModel(talaria)).toBe(8)
  })

  test('without arguments the command opens the window, or says why it cannot', async ({ home, model }) => {
    home.write({ 'config.yaml': model.config })
    await chatInWindowOf(command, { home, model, env: bare })
    expect(await commandOn(home, command)()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no display'),
    })

    const copy = join(home.userHome, 'talaria')
    copyFileSync(command, copy)
    expect((await commandOn(home, copy)('--version')).stderr).toContain('instead of copying it')
  })

  test('it ships this target’s native builds and the licences, and no sources', () => {
    const list = (path) => readdirSync(join(installed, 'resources', path)).toSorted()
    const modules = 'app.asar.unpacked/node_modules'
    expect(list(`${modules}/@node-llama-cpp`)).toEqual(
      process.arch === 'x64' ? ['linux-x64', 'linux-x64-vulkan'] : [`linux-${process.arch}`],
    )
    expect(list(`${modules}/@koromix`)).toEqual([`koffi-linux-${process.arch}`])
    expect(list(`${modules}/node-llama-cpp/llama`).filter((name) => !name.endsWith('.json'))).toEqual([
      'grammars',
    ])

    const licence = (name) => readFileSync(join(installed, 'resources', 'licenses', name), 'utf8')
    expect(licence('talaria.txt')).toContain('Talaria maintainers')
    expect(licence('llama.cpp.txt')).toContain('ggml authors')
    expect(licence('core.md')).toMatch(/## commander - .*\s+\(The MIT License\)/)
    expect(licence('window.md')).toMatch(/## react - .*\s+MIT License/)
  })
})
