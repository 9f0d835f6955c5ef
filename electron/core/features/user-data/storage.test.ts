import { run, writing } from '#testing/release-notes.ts'
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { turnChanges } from '#core/agent/turn-changes.ts'
import { listHistory } from '#core/changes/history.ts'
import { modelsDir } from '#core/models'
import { appendMessage, listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { workingHistory } from '#core/sessions/working-history.ts'
import { add, asUser, joined, MEMORY } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { deleteSessions, eraseForGood } from './erase.ts'
import { clearHistory, clearSessions, storageOf } from './storage.ts'

const LINES = Array.from({ length: 20_000 }, (_, at) => `line ${at}: 값 😀 ${(at * 7919) % 10_007}\n`)
const patching = (at) => ({
  name: 'patch',
  input: { path: 'big.txt', old_string: `line ${at}:`, new_string: 'edited:' },
})
async function editedHome(count) {
  const home = await chatHome(
    { 'workspace/big.txt': LINES.join('') },
    { config: 'approvals: {mode: "off"}\n' },
  )
  home.model.reply({ calls: Array.from({ length: count }, (_, at) => patching(at * 1000)) })
  return { ...home, turn: await home.say('Go'), size: () => statSync(home.path('talaria/sessions.db')).size }
}

test('edits to a large file are stored by what changed, read back whole, and their space is given back', async () => {
  const { profile, turn, size, read } = await editedHome(12)
  expect(size()).toBeLessThan(2e6)
  expect((await turnChanges(profile, turn.id)).files).toMatchObject([
    { state: 'applied', before: LINES.join(''), after: read('workspace/big.txt') },
  ])
  await deleteSessions(profile, [turn.id])
  expect(size()).toBeLessThan(2e5)
})

test('the search index gives its space back too', async () => {
  const home = await chatHome()
  const words = (from) => Array.from({ length: 2500 }, (_, at) => `w${from + at}`).join(' ')
  const { id } = await home.say('Hello')
  for (let from = 0; from < 20_000; from += 2500)
    await appendMessage(home.profile, id, { role: 'user', text: words(from) }, 0)
  await home.call('session_search', { query: 'w7 and something else' })
  const size = () => statSync(home.path('talaria/search.db')).size
  expect(size()).toBeGreaterThan(4e5)
  await deleteSessions(home.profile, [id])
  expect(size()).toBeLessThan(1e5)
})

test.each([LINES[777].trim(), LINES.slice(500, 2000).join('').slice(0, 1900)])(
  'an erase reaches into them (%#)',
  async (text) => {
    const { profile, turn, path } = await editedHome(2)
    await eraseForGood(profile, text)
    expect(readFileSync(path('talaria/sessions.db'), 'utf8')).not.toContain(text.slice(0, 14))
    expect((await listMessages(profile, turn.id)).filter((message) => message.edit)).toEqual([])
  },
)

test('a turn does not load what a summary has replaced', async () => {
  const home = await editedHome(12)
  const { id } = home.turn
  home.model.reply({ text: 'Long. '.repeat(900) }, { text: 'Fine.' }, { text: 'A summary.' })
  for (const text of ['More', 'Thanks']) await home.say(text, { resume: id })
  await home.cli(['session', 'compress', id])
  const loaded = await workingHistory(home.profile, id)
  expect([
    loaded.filter((message) => message.edit).length,
    loaded.some(({ text }) => text === 'More'),
  ]).toEqual([5, false])
})

test('only what is old is cleared, and memory stays', async () => {
  let now = Date.now() - 100 * 86_400_000
  const home = await chatHome({}, { host: { now: () => now } })
  await home.call('memory', { action: 'add', content: 'Old' })
  now = Date.now()
  const { id } = await home.say('Recent')
  await asUser(home, add('New'))
  expect((await storageOf(home.profile, 90)).old).toEqual({ sessions: 1, history: 1 })
  const closed = []
  const open = (isRunning) => ({ isRunning: () => isRunning, close: async (one) => closed.push(one) })
  expect([await clearSessions(home.profile, 90, open(true)), closed]).toEqual([{ deleted: 0, kept: 1 }, []])
  expect(await clearSessions(home.profile, 90, open(false))).toEqual({ deleted: 1, kept: 0 })
  expect(await clearHistory(home.profile, 90)).toEqual({ deleted: 1, kept: 0 })
  expect([
    await listSessions(home.profile),
    (await listHistory(home.profile, 'memory')).length,
    home.read(MEMORY),
  ]).toMatchObject([[{ id }], 1, joined('Old', 'New')])
})

test('every file is counted once, hidden ones and downloaded models too', async () => {
  const home = await chatHome({
    'skills/.archive/old/SKILL.md': 'x'.repeat(7),
    'talaria/put-back/one/config.yaml': 'x'.repeat(5),
    'talaria/checks.db': 'x'.repeat(100),
    'talaria/telegram.db': 'x'.repeat(20),
    'cron/output/job/run.md': 'x'.repeat(3),
  })
  const models = modelsDir(home.profile.host)
  mkdirSync(models, { recursive: true })
  for (const name of ['a.gguf', 'b.gguf.part']) writeFileSync(join(models, name), 'x'.repeat(1000))
  const { parts } = await storageOf(home.profile, 90)
  expect(Object.fromEntries(parts.map(({ kind, bytes }) => [kind, bytes]))).toMatchObject({
    knowledge: 7,
    putBack: 5,
    other: 123,
    models: 2000,
  })
})

test('undoing an add that has since been moved says where it is', async () => {
  const home = await chatHome()
  const { changeId } = await asUser(home, add('Likes tea'))
  await home.cli(['memory', 'add', '--target', 'user', 'Likes tea'])
  await home.cli(['memory', 'remove', 'Likes tea'])
  expect(await home.cli(['memory', 'undo', String(changeId)])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('moved to USER.md'),
  })
})

test('after a summary the agent still overwrites its own work, and not the user’s', async () => {
  const home = await chatHome({}, { config: 'approvals: {mode: "off"}\n' })
  const files = ['own', 'shared']
  home.model.reply(
    ...files.map((file) => writing('One', file)),
    run('echo Two >> own'),
    { text: 'Long. '.repeat(900) },
    { text: 'Fine.' },
    { text: 'A summary.' },
  )
  const { id } = await home.say('Go')
  await home.say('Thanks', { resume: id })
  await home.cli(['session', 'compress', id])
  home.write({ 'workspace/shared': 'Mine' })
  for (const path of files) await home.call('write_file', { path, content: 'New' }, { resume: id })
  expect(files.map((file) => home.read(`workspace/${file}`))).toEqual(['New', 'Mine'])
})
