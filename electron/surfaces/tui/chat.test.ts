import { expect, test, vi } from 'vitest'
import { listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { chatHome, never } from '#testing/chat.ts'
import { scratchHome, scriptedModel } from '#testing/fixtures.ts'
import { remember } from '#testing/model-server.ts'
import { mem0Home } from '#testing/recall-home.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { lastSent, openChat } from '#testing/terminal-fixture.ts'
import { KEYS } from '#testing/terminal.ts'

const SKILL = { 'skills/release-notes/SKILL.md': skillText('release-notes') }

test('a turn streams, shows its tools and receipts, and is there again on resuming', async () => {
  const home = await chatHome({ ...SKILL, '../user/a.txt': 'one\r\ntwo\r\n' })
  const rest = Promise.withResolvers()
  const calls = [
    { name: 'skill_view', input: { name: 'release-notes' } },
    { name: 'patch', input: { path: 'a.txt', old_string: 'two', new_string: 'deux' } },
    remember('Uses pnpm'),
    remember('x'.repeat(3000)),
  ]
  home.model.reply(
    { text: '# Plan\n\nI will **look**.', hold: rest.promise, calls },
    { text: 'Saved both.', cachedTokens: 800 },
  )
  const chat = await openChat(home, [], { rows: 50 })
  expect(chat.screen()).toMatch(/MEMORY.md ░+ 0\/2,200 +USER.md ░+ 0\/1,375/)
  chat.send('Go')
  await chat.shows('Plan\n\n  I will look.')
  chat.send('And then')
  await chat.shows('Queued: And then')
  rest.resolve(undefined)
  await chat.shows(/› And then\n\n  Saved both.\n\n  Changed 1 file/)
  await chat.shows('Changed on disk: MEMORY.md')
  await chat.shows(/9\/2,200[^]*scripted · context [\d,]+\/128,000 · \d+% cached/)
  const turn =
    /› Go[^]*• Read skill release-notes\n• Changed a.txt\n  1   one\n  2 - two\n  2 \+ deux\n.*\n  ✓ Saved · .*Uses pnpm\n.*\n  ✗ Not saved/
  expect(chat.text()).toMatch(turn)

  chat.type(KEYS.ctrlD)
  expect(await chat.exited).toEqual({ code: 0, modesKept: true })
  const [{ id, source }] = await listSessions(home.profile)
  expect(source).toBe('tui')
  expect(chat.text()).toMatch(new RegExp(`can revert it.\n\nTo resume: talaria chat --resume ${id}$`))

  await home.say('Nightly job', { source: 'cron' })
  const again = await openChat(home, ['--continue'])
  expect(again.text()).toMatch(turn)
  again.type(KEYS.up + KEYS.up)
  await again.shows(/─\n› Go\n─/)
  await home.cli(['session', 'delete', id])
  const fresh = await openChat(home)
  fresh.type(`${KEYS.up}!`)
  await fresh.shows('› !\n')
})

test('several lines, typed or pasted, are sent as they were written', async () => {
  const home = await chatHome()
  const chat = await openChat(home)
  chat.send(`one${KEYS.newLine}two\x1b\r셋\\${KEYS.enter}four`)
  await chat.shows('OK')
  expect(lastSent(home.model)).toBe('one\ntwo\n셋\nfour')

  const pasted = Array.from({ length: 300 }, (_, line) => `rule${line}:\n\tmake 한글`).join('\n')
  chat.paste(pasted.replaceAll('\n', '\r\n'))
  await chat.shows('[paste #1 +600 lines]')
  expect(home.model.requests).toHaveLength(1)
  chat.type(KEYS.enter)
  await vi.waitFor(() => expect(lastSent(home.model)).toBe(pasted), 20_000)
})

test('slash commands complete and act on the chat', async () => {
  const home = await chatHome(SKILL)
  const chat = await openChat(home, [], { rows: 60 })
  const run = async (line, result) => {
    chat.send(line)
    await chat.shows(result)
    await chat.idle()
  }
  await run('/retry', 'There is no turn to retry yet.')
  chat.type('/rel')
  await chat.shows('About release-notes.')
  chat.type(KEYS.enter)
  await run('for v2', 'OK')
  expect(home.model.requests[0].raw).toContain('Steps of release-notes.')

  await run('/model', 'scripted-large')
  await run('/model scripted-large', 'now uses scripted-large')
  home.model.reply({ text: 'Second try' })
  await run('/retry', 'Second try')
  expect(home.model.requests[1].body.model).toBe('scripted-large')
  const [{ id }] = await listSessions(home.profile)
  expect((await listMessages(home.profile, id)).map(({ text }) => text)).toEqual([
    '/release-notes for v2',
    'Second try',
  ])
  await run('/compress', 'A request now takes about')
  await run('/memory approve', '/memory approve ID|all')

  // The menu still offers "pending" when the rest of the line arrives.
  chat.type('/skills ')
  await chat.shows('List the writes that wait')
  await run('approval on', 'Approval for skills is on.')
  await run('/new', `To go back: talaria chat --resume ${id}`)
  home.model.reply({ text: 'Afresh' })
  await run('Hello', 'Afresh')
  expect(await listSessions(home.profile)).toHaveLength(2)
  await run('/help', 'Leave the chat')
  chat.send('/quit')
  expect((await chat.exited).code).toBe(0)
})

test('the flags hold for every request, a compression included', async () => {
  const home = await chatHome({ ...SKILL, 'memories/MEMORY.md': 'A kept fact' })
  const other = await scriptedModel()
  other.reply({ calls: [{ name: 'terminal', input: { command: 'touch made' } }] })
  const flags = ['-m', 'mine', '--base-url', other.url, '-s', 'release-notes', '--max-turns', '1']
  const chat = await openChat(home, [...flags, '--ignore-rules', '--ignore-user-config', '--yolo'])
  chat.send('Go')
  await chat.shows('/retry lets it continue')
  expect(home.has('../user/made')).toBe(true)
  expect(other.requests[0].system).toContain('Steps of release-notes.')
  expect(other.requests[0].system).not.toContain('A kept fact')
  chat.send('/compress')
  await chat.shows('A request now takes about')
  expect(other.requests.map(({ body }) => body.model)).toEqual(['mine', 'mine'])
  expect(home.model.requests).toEqual([])
  expect(chat.screen()).not.toContain('Changed on disk')
  chat.type(KEYS.ctrlD)
  await chat.exited
  expect(chat.raw()).toContain(`-m mine --base-url '${other.url}' --ignore-user-config`)
})

test('a review runs beside the input, and shows its cost and its writes', async () => {
  const home = await chatHome({}, { config: 'memory:\n  nudge_interval: 1\n' })
  const looked = Promise.withResolvers()
  home.model.reply({ text: 'Hello' }, { hold: looked.promise, calls: [remember('Likes tea', 'user')] })
  const chat = await openChat(home)
  chat.send('I like tea')
  await chat.shows('looking for something to keep')
  chat.type('still typing')
  await chat.shows('› still typing')
  looked.resolve(undefined)
  await chat.shows(/2,000 tokens in, 0 cached · 40 out\n  ✓ Saved · .*Likes tea/)
  expect(home.read('memories/USER.md')).toBe('Likes tea')
})

test('Ctrl-C stops the turn, then clears the input, then quits', async () => {
  const home = await chatHome()
  home.model.reply({ text: 'Half an answer', hold: never })
  const chat = await openChat(home)
  chat.send('Go')
  await chat.shows('Half an answer')
  chat.send('Later')
  await chat.shows('Queued: Later')
  chat.type(KEYS.ctrlC)
  await chat.shows(/Half an answer\n\n  Stopped.\n\n─+\n› Later/)
  chat.type(KEYS.ctrlC)
  await chat.idle()
  chat.type(KEYS.ctrlC)
  expect(await chat.exited).toEqual({ code: 0, modesKept: true })
  expect(home.model.requests).toHaveLength(1)
})

test('without a model it says how to set one, keeps the message, and runs the memory commands', async () => {
  const home = scratchHome(
    pendingRecord('ab12cd34', 'memory', { action: 'add', target: 'memory', content: 'Uses pnpm' }),
  )
  const chat = await openChat(home)
  expect(chat.screen()).toMatch(
    /No model is set up[^]*talaria config set model.provider[^]*1 memory write waiting/,
  )
  chat.type('/memory approve ')
  await chat.shows(/→ ab12cd34 .*Uses pnpm/)
  chat.send('ab12cd34')
  await chat.shows('Approved ab12cd34.')
  expect(home.read('memories/MEMORY.md')).toBe('Uses pnpm')
  chat.send('Hello')
  await chat.shows(/without one.\n\n─+\n› Hello/)

  const model = await scriptedModel()
  home.write({ 'config.yaml': model.config })
  await chat.shows('scripted · context')
  chat.type(KEYS.enter)
  await chat.shows('  OK')
})

test('recalled notes show under their message, live and on resuming', async () => {
  const { mem0, home } = await mem0Home()
  mem0.remember('Drinks oolong')
  const turn = /› What do I drink\?\s+• Recalled one note from Mem0\s+Drinks oolong\s+OK/
  const chat = await openChat(home)
  chat.send('What do I drink?')
  await chat.shows(turn)
  await chat.idle()
  chat.type(KEYS.ctrlD)
  await chat.exited
  expect((await openChat(home, ['--continue'])).text()).toMatch(turn)
})

test('/model lists what a named server’s entry names, without asking a server that is not to be asked', async () => {
  const home = await chatHome()
  const entry = { api: home.model.url, default_model: 'big', models: ['hand-listed'], discover_models: false }
  home.configure(`providers: ${JSON.stringify({ work: entry })}\n`)
  const chat = await openChat(home, ['--provider', 'custom:work'])
  chat.send('/model')
  await chat.shows('hand-listed')
  expect(home.model.listings).toEqual([])
})
