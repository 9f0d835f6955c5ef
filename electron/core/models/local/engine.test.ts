// Real llama.cpp in its real process, on a model too small to mean anything. `npm run test:model` has a real one.
// @module-tag long
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { afterEach, expect, test } from 'vitest'
import { eraseForGood } from '#core/features/user-data/erase.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { codeOf, MEMORY } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'
import { tinyModel } from '#testing/tiny-model.ts'
import { saveModel } from '../setup.ts'
import { engine } from './engine-process.ts'
import { statesDir } from './places.ts'
import { chooseBuiltIn } from './use.ts'

const MODEL = '../user/.local/share/talaria/models/tiny.gguf'
const FIRST = 'The first question, which is long enough to be worth keeping on disk for the next turn.'
afterEach(() => engine.forget())

async function localHome(files = {}, { model = '', local = '', more = '' } = {}) {
  const config = `talaria:\n  model: {provider: builtin, default: tiny, max_tokens: 8${model}}\n  local: {temperature: 0, gpu: off, threads: 1${local}}\n${more}`
  const home = await chatHome({ [MODEL]: tinyModel(), ...files }, { config })
  const dir = statesDir(home.host)
  return {
    ...home,
    states: (kind = '') =>
      readdirSync(dir)
        .filter((name) => name.startsWith(kind) && name.endsWith('.state'))
        .map((name) => join(dir, name)),
    /** In a process of its own, so only the disk carries anything over. */
    async afresh(...args) {
      const { stdout } = await home.cli(['chat', '--format', 'stream-json', ...args])
      const { tokens, text, session_id } = JSON.parse(stdout.trim().split('\n').at(-1))
      return { text, id: session_id, total: tokens.total, evaluated: tokens.input, cached: tokens.cache_read }
    },
  }
}

const inference = () =>
  execFileSync('pgrep', ['-P', String(process.pid), '-f', 'inference.cjs'])
    .toString()
    .trim()

test('a reply streams, and later turns and new sessions evaluate only what is new', async () => {
  const home = await localHome()
  const chunks = []
  const first = await home.say(FIRST, {
    onEvent: (event) => event.type === 'text' && chunks.push(event.text),
  })
  expect([chunks.length > 1, chunks.join('')]).toEqual([true, first.text])
  expect(first.usage).toMatchObject({ cacheRead: 0, output: 8 })

  const other = await home.say('Another session, whose first question is long enough to be kept as well.')
  expect(other.usage.input - other.usage.cacheRead).toBeLessThan(100)
  home.write({ [MEMORY]: 'Written since' })
  const second = await home.say('Next', { resume: first.id })
  expect(second.usage.cacheRead).toBeGreaterThanOrEqual(first.usage.input)
  expect(home.model.requests).toEqual([])
})

test('after a restart the prefix and the conversation come from disk, and give the very same reply', async () => {
  const home = await localHome()
  const cold = await home.afresh('-q', FIRST)
  const warm = await home.afresh('-q', FIRST)
  expect([cold.cached, warm.text]).toEqual([0, cold.text])
  expect(warm.cached).toBeGreaterThan(0.95 * cold.total)
  expect((await home.afresh('-q', 'Next', '--resume', cold.id)).cached).toBeGreaterThanOrEqual(cold.total - 8)
  expect([home.states('prefix').length, home.states('conversation').length]).toEqual([1, 1])
  expect(statSync(home.states()[0]).mode & 0o077).toBe(0)

  await home.cli(['session', 'delete', cold.id])
  expect(home.states()).toEqual(home.states('prefix'))
  await eraseForGood(home.profile, 'Any fact', [])
  expect(home.states()).toEqual([])
})

test('a changed memory keeps what comes before it, and another model shares nothing', async () => {
  const home = await localHome(
    { 'skills/a/SKILL.md': skillText('a', 'a step '.repeat(300)) },
    { more: 'skills: {auto_load: [a]}\n' },
  )
  await home.afresh('-q', 'Hello')
  home.write({ [MEMORY]: 'A new fact' })
  expect((await home.afresh('-q', 'Hello')).cached).toBeGreaterThan(1500)
  home.write({ [MODEL]: tinyModel({ seed: 2 }) })
  expect((await home.afresh('-q', 'Hello')).cached).toBe(0)
})

test.each([
  ['a flipped byte', (bytes) => bytes.fill(bytes.at(-99) ^ 1, bytes.length - 99, bytes.length - 98)],
  ['a lost end', (bytes) => bytes.subarray(0, 1000)],
])('a state with %s is dropped and made anew', async (_, damage) => {
  const home = await localHome()
  const cold = await home.afresh('-q', 'Hello')
  for (const path of home.states()) writeFileSync(path, damage(readFileSync(path)))
  expect(await home.afresh('-q', 'Hello')).toMatchObject({ cached: 0, text: cold.text })
  expect((await home.afresh('-q', 'Hello')).cached).toBeGreaterThan(0.95 * cold.total)
})

test('the states stay under their cap, and the latest prefix is the one kept', async () => {
  const home = await localHome({}, { local: ', cache_mb: 2.5' })
  for (const soul of ['First', 'Second', 'Third']) {
    home.write({ 'SOUL.md': soul })
    await home.afresh('-q', 'Hello')
  }
  expect(home.states().reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThanOrEqual(2.5e6)
  expect((await home.afresh('-q', 'Hello')).cached).toBeGreaterThan(1000)
})

test('a stop keeps the text so far; a kill is an error in the chat, and the next turn works', async () => {
  const home = await localHome()
  home.configure('talaria: {model: {provider: builtin, default: tiny}, local: {gpu: off, threads: 1}}\n')
  const interrupted = (act, request = {}) => {
    let isDone = false
    return home.say('Hello', {
      ...request,
      onEvent: ({ type }) => type === 'text' && !isDone && (isDone = true) && act(),
    })
  }
  const stop = new AbortController()
  expect(await interrupted(() => stop.abort(), { signal: stop.signal })).toMatchObject({
    status: 'stopped',
    text: expect.stringMatching(/./),
  })
  const pid = inference()
  expect(await interrupted(() => process.kill(Number(pid), 'SIGKILL'))).toMatchObject({
    problem: { code: 'localKilled' },
    text: expect.stringMatching(/./),
  })
  expect((await interrupted(() => process.kill(Number(inference()), 'SIGABRT'))).problem.code).toBe(
    'localCrashed',
  )

  home.configure(
    'talaria: {model: {provider: builtin, default: tiny, max_tokens: 4}, local: {gpu: off, threads: 1}}\n',
  )
  const both = await Promise.all([home.say('One'), home.say('Two')])
  expect(both.map(({ usage }) => usage.output)).toEqual([4, 4])
})

test('a prefix too large for the window is refused before there is a session, with what to unpin', async () => {
  const files = {
    'skills/big/SKILL.md': skillText('big', 'a step '.repeat(2000)),
    'skills/small/SKILL.md': skillText('small'),
  }
  const home = await localHome(files, {
    model: ', context_length: 9000',
    more: 'skills: {auto_load: [small, big]}\n',
  })
  expect(await home.cli(['chat', '-q', 'Hello'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/in the 9,000 of tiny\. Unpin .*: big \([\d,]+\)\./),
  })
  expect(await listSessions(home.profile)).toEqual([])
  await home.cli(['skills', 'unpin', 'big'])
  expect((await home.afresh('-q', 'Hello')).text).not.toBe('')
})

test('choosing it leaves Hermes’s model alone, refuses what is no model, and can be taken back', async () => {
  const home = await chatHome({
    [MODEL]: tinyModel({ window: 12_000 }),
    'text.gguf': 'Not found',
    'cut.gguf': tinyModel().subarray(0, 300_000),
  })
  const before = home.read('config.yaml')
  const codes = []
  for (const name of ['gone', home.path('text.gguf'), home.path('cut.gguf')])
    codes.push(await codeOf(chooseBuiltIn(home.profile, name)))
  expect([codes, home.read('config.yaml')]).toEqual([['localMissing', 'localNotGguf', 'localFailed'], before])

  expect(await chooseBuiltIn(home.profile, 'tiny')).toBe(12_000)
  expect(home.read('config.yaml').startsWith(before)).toBe(true)
  await saveModel(home.profile, {
    provider: 'custom',
    baseUrl: home.model.url,
    model: 'scripted-large',
    key: '',
  })
  expect((await home.cli(['config', 'get', 'model.default'])).stdout).toBe('scripted-large\n')
  await home.say('Hello')
  expect(home.model.requests).toHaveLength(1)
})

test('a stop that comes while another model is being put away starts nothing', async () => {
  const home = await localHome()
  await home.say(FIRST)
  const stop = new AbortController()
  const another = { path: home.path(MODEL), identity: 'another' }
  const stopped = engine.run(another, { type: 'generate' }, stop.signal)
  await setImmediate()
  stop.abort()
  await expect(stopped).rejects.toThrow('stopped')
  await expect.poll(() => home.states('conversation')).toHaveLength(1)
  await sleep(1000)
  expect(inference).toThrow('pgrep')
})
