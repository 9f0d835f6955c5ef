// Runs Windows programs under Wine, for a user whose name has Hangul and a space.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { scriptedModel } from '#testing/fixtures.ts'
import { createScratch } from '#testing/scratch.ts'

const { TALARIA_TEST_WINDOWS: PROGRAMS, TALARIA_TEST_WINDOWS_APP: APP, WINEPREFIX, PATH } = process.env

export const onWindows = (path) => `Z:${path.replaceAll('/', '\\')}`

export async function windowsHome(files = {}, config = '') {
  const [scratch, model] = [createScratch(), await scriptedModel()]
  onTestFinished(scratch.remove)
  const user = join(scratch.userHome, '김 민수')
  const [local, cwd] = [join(user, 'AppData/Local'), join(user, '내 작업')]
  const path = (file) => join(local, 'hermes', file)
  function write(given) {
    for (const [file, text] of Object.entries<string>(given)) {
      mkdirSync(dirname(path(file)), { recursive: true })
      writeFileSync(path(file), text)
    }
  }
  write({ 'config.yaml': `# 내 설정\n${model.config}${config}`.replaceAll('\n', '\r\n'), ...files })
  mkdirSync(cwd)

  // Wine sets these two for itself, so the program has to put them right. It also fails a socket that asks for keep-alive.
  const asUser = join(scratch.userHome, 'as-user.cjs')
  const own = { USERPROFILE: onWindows(user), LOCALAPPDATA: onWindows(local) }
  writeFileSync(
    asUser,
    `Object.assign(process.env, ${JSON.stringify(own)}); require('net').Socket.prototype.setKeepAlive = function () { return this }`,
  )

  const env = {
    PATH,
    WINEPREFIX,
    WINEDEBUG: '-all',
    LANG: 'C.UTF-8',
    HOME: scratch.userHome,
    // Wine has neither Git Bash nor a working PowerShell. Python takes -c as bash does.
    HERMES_GIT_BASH_PATH: onWindows(join(PROGRAMS, 'python.exe')),
  }
  let runs = 0
  /** Under Wine, Node takes files for its streams and not pipes. */
  async function run(program, args) {
    const outputs = ['out', 'err'].map((name) => join(scratch.userHome, `${runs++}.${name}`))
    const stdio = [openSync(asUser, 'r'), ...outputs.map((file) => openSync(file, 'w'))]
    const [code] = await once(spawn('wine', [join(PROGRAMS, program), ...args], { cwd, env, stdio }), 'exit')
    for (const descriptor of stdio) closeSync(descriptor)
    const [stdout, stderr] = outputs.map((file) => readFileSync(file, 'utf8'))
    return { code, stdout, stderr, json: () => JSON.parse(stdout) }
  }
  const cli = (...args) =>
    run('node.exe', ['--no-warnings', '-r', onWindows(asUser), onWindows(join(APP, 'talaria.cjs')), ...args])
  return {
    model,
    cwd,
    path,
    write,
    cli,
    read: (file) => readFileSync(path(file), 'utf8'),
    has: (file) => existsSync(path(file)),
    python: (script, ...args) =>
      once(spawn('wine', [join(PROGRAMS, 'python.exe'), '-c', script, ...args], { cwd, env }), 'exit'),
    /** Has the model make one call, and returns the tool's reply. */
    async call(name, input, ...flags) {
      model.reply({ calls: [{ name, input }] })
      const { stderr } = await cli('chat', '-q', 'Go', ...flags)
      const last = model.requests.at(-1)?.body.messages.at(-1)
      if (last?.role !== 'tool') throw new Error(stderr)
      return JSON.parse(last.content)
    },
  }
}
