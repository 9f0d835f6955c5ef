// The real Hermes, and a scratch home that it shares with Talaria.
import { execFile, spawn } from 'node:child_process'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { beginTurn } from '#core/agent/turn.ts'
import { profileAt } from '#core/config/profile-folder.ts'
import { createHost } from '#core/create-host.ts'
import { listMessages } from '#core/sessions/store.ts'
import { SessionRuntime } from '#core/tools/runtime.ts'
import { runCli } from '#testing/cli.ts'
import { scriptedModel } from '#testing/fixtures.ts'
import { createScratch } from '#testing/scratch.ts'

const { TALARIA_TEST_HERMES: bin = '', TALARIA_TEST_PROXY: proxy } = process.env

/** Hermes fixes its home as it is imported, so every test uses this one, emptied. */
const scratch = createScratch()
const options = {
  cwd: scratch.userHome,
  env: {
    ...scratch.env,
    TMPDIR: process.env.TMPDIR,
    PYTHONUTF8: '1',
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    ALL_PROXY: proxy,
    NO_PROXY: '127.0.0.1',
  },
}

const QUIET = `security:
  tirith_enabled: false
  allow_lazy_installs: false
auxiliary:
  title_generation:
    enabled: false
`

function startBridge() {
  scratch.write({ 'config.yaml': QUIET })
  const child = spawn(join(bin, 'python'), [join(import.meta.dirname, 'bridge.py')], options)
  let log = ''
  child.stderr.on('data', (chunk) => (log = `${log}${chunk}`.slice(-4000)))
  child.stdin.on('error', () => undefined)
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()

  /** Calls a function of bridge.py, or one of Hermes's as `module:function`. */
  return async (name, ...args) => {
    child.stdin.write(`${JSON.stringify([name, ...args])}\n`)
    const line = await lines.next()
    if (line.done) throw new Error(`Hermes has exited:\n${log}`)
    const { value, error } = JSON.parse(line.value)
    if (error) throw new Error(error)
    return value
  }
}

const call = startBridge()

export const hermes = {
  call,
  tool: (name, input) => call('tool', name, input),
  memory: (target = 'memory') => call('memory', target),
  slash: (text) => call('slash', ...text.slice(1).split(' ')),
  /** The `hermes` command itself. It rejects unless that exits with 0. */
  async command(...args) {
    const running = promisify(execFile)(join(bin, 'hermes'), args, { ...options, timeout: 100_000 })
    running.child.stdin?.end()
    return (await running).stdout
  },
  /** Has Hermes write without pause during `work`. Resolves to the number of its writes. */
  async writingDuring(kind, work) {
    const writing = call('keep_writing', kind, scratch.path('stop'))
    const [count] = await Promise.all([writing, work().finally(() => scratch.write({ stop: '' }))])
    return count
  },
}

export async function sharedHome(files = {}, config = '') {
  await call('restart')
  for (const name of scratch.list('.')) rmSync(scratch.path(name), { recursive: true })
  mkdirSync(scratch.path('memories'))

  const model = await scriptedModel()
  const base = `${model.config}  api_key: scripted\n  context_length: 128000\n${QUIET}`
  const configure = (more) => scratch.write({ 'config.yaml': base + more })
  configure(config)
  scratch.write(files)
  const host = createHost({ env: scratch.env, userHome: scratch.userHome })
  const profile = profileAt(host, 'default')

  return {
    ...scratch,
    host,
    profile,
    model,
    configure,
    /** Our command line. It rejects unless that exits with 0. */
    async talaria(...args) {
      const result = await runCli(scratch, args)
      if (result.code !== 0) throw new Error(`talaria ${args.join(' ')}: ${result.stderr}`)
      return result
    },
    /** A call by our agent, in a turn of its own. */
    async tool(name, input) {
      model.reply({ calls: [{ name, input }] })
      const { signal } = new AbortController()
      const turn = await beginTurn(profile, {
        source: 'cli',
        text: 'Go.',
        signal,
        onEvent() {},
        runtime: new SessionRuntime(),
      })
      await turn.run()
      const messages = await listMessages(profile, turn.session.id)
      return messages.flatMap((message) => (message.role === 'tool' ? [JSON.parse(message.output)] : []))[0]
    },
  }
}
