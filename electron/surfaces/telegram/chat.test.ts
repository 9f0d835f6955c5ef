import { configOf } from '#shared/config/sections.ts'
import { expect, test } from 'vitest'
import { idleMinutesOf } from '#core/features/telegram/settings.ts'
import { deleteSessions } from '#core/features/user-data'
import { listSessions } from '#core/sessions/summaries.ts'
import { never } from '#testing/chat.ts'
import { fakeClock, skillText } from '#testing/scratch.ts'
import { BOT_TOKEN, OWNER, person } from '#testing/telegram-server.ts'
import { heard, runningBot } from '#testing/telegram.ts'

test('a chat keeps its session until /new, a quiet spell or a deletion', async () => {
  const clock = fakeClock()
  const { telegram, model, profile } = await runningBot({
    config: '    idle_reset_minutes: 60\n',
    host: { now: clock.now },
  })
  await telegram.ask('One')
  clock.pass(59 / 1440)
  await telegram.ask('Two')
  expect(heard(model.requests[1])).toMatch(/One.*Two/)
  expect(await telegram.ask('/New@talaria_test_bot')).toContain('new session')
  await telegram.ask('Three')
  clock.pass(61 / 1440)
  expect(await telegram.ask('Four')).toContain('quiet for over 60 min')
  expect((await telegram.next()).text).toBe('OK')

  const sessions = await listSessions(profile)
  expect(sessions.map(({ title, source }) => `${source} ${title}`)).toEqual(
    ['Four', 'Three', 'One'].map((title) => `telegram ${title}`),
  )
  await deleteSessions(profile, [sessions[0].id])
  expect(await telegram.ask('Five')).toContain('was deleted')
  expect((await telegram.next()).text).toBe('OK')
})

test.each([
  [{}, {}, 0],
  [{ session_reset: { mode: 'none', idle_minutes: 5 } }, {}, 0],
  [{ session_reset: { mode: 'both' } }, {}, 1440],
  [{ gateway: { session_reset: { mode: 'idle', idle_minutes: 5 } } }, {}, 5],
  [{ session_reset: { mode: 'idle', idle_minutes: 5 } }, { SESSION_IDLE_MINUTES: '7' }, 7],
  [{ session_reset: { mode: 'idle' }, talaria: { telegram: { idle_reset_minutes: 0 } } }, {}, 0],
])('the idle reset of %j and %j is %i', (values, env, minutes) => {
  expect(idleMinutesOf({ config: configOf(values), env })).toBe(minutes)
})

test('pins hold, a skill is called by name, and the commands act on the chat', async () => {
  const { telegram, model } = await runningBot({
    config: 'skills:\n  auto_load: [style]\n',
    files: {
      'skills/style/SKILL.md': skillText('style'),
      'skills/release-notes/SKILL.md': skillText('release-notes'),
    },
  })
  expect(await telegram.ask('/help')).toMatch(/\/stop.*\/new.*\/memory approve ID\|all/s)
  expect(await telegram.ask('/retry')).toContain('no turn to retry')
  expect(await telegram.ask('/memory nonsense')).toContain('/memory pending')
  expect(await telegram.ask('/model scripted-large')).toContain('now uses scripted-large')
  await telegram.ask('/release_notes@talaria_test_bot for 2.0')
  expect(model.requests[0].body.model).toBe('scripted-large')
  expect(model.requests[0].system).toContain('Steps of style.')
  expect(heard(model.requests[0])).toContain('Steps of release-notes.')
  expect(await telegram.ask('/model')).toContain('uses scripted-large')

  model.reply({ text: 'Again' }, { status: 400, text: 'No thanks' }, { text: 'Mended' })
  expect(await telegram.ask('/retry')).toBe('Again')
  expect(model.requests[1].body.messages).toHaveLength(2)
  expect(await telegram.ask('More')).toContain('No thanks')
  expect(await telegram.ask('/retry')).toBe('Mended')
  expect(await telegram.ask('/compress')).toContain('A request now takes')

  expect(await telegram.ask('/new', { forward_origin: { type: 'hidden_user' } })).toBe('OK')
  expect(await telegram.ask('/stop', { from: person(OWNER, { language_code: 'fr-CA' }) })).toBe(
    'Rien n’est en cours.',
  )
  expect(await telegram.ask('/new', { from: person(OWNER, { language_code: 'ko' }) })).toContain('새 세션')
  expect(telegram.calls.find(({ method }) => method === 'setMyCommands').args.commands).toHaveLength(11)
})

test('chats run side by side, each in order, and /stop cuts in', async () => {
  const { telegram, model } = await runningBot({ config: 'telegram:\n  allow_from: [2]\n' })
  model.reply({ text: 'So far', hold: never })
  telegram.write('Slow')
  await telegram.until(() => telegram.calls.some(({ method }) => method === 'sendChatAction'))
  await expect.poll(() => model.requests.length).toBe(1)
  telegram.write('Waits')
  model.reply({ text: 'A' }, { text: 'B' }, { text: 'C' })
  for (const text of ['a', 'b', 'c']) telegram.write(text, { from: person(2) })
  for (const text of ['A', 'B', 'C']) expect(await telegram.next()).toMatchObject({ chat: 2, text })

  telegram.write('/stop')
  telegram.write('After')
  for (const text of ['So far', 'A waiting message was withdrawn by /stop.', 'Stopped.', 'OK'])
    expect(await telegram.next()).toMatchObject({ chat: OWNER, text })
  expect(heard(model.requests.at(-1))).not.toContain('Waits')
})

test('a message waits for a session that is busy elsewhere', async () => {
  const { telegram, model, begin, profile } = await runningBot()
  await telegram.ask('One')
  const [{ id }] = await listSessions(profile)
  const elsewhere = await begin('In the window', { resume: id })
  expect(await telegram.ask('Two')).toContain('busy')
  model.reply({ text: 'For the window' }, { text: 'For Telegram' })
  await elsewhere.run()
  expect((await telegram.next()).text).toBe('For Telegram')
})

test('a long reply is split, has no preview, holds no token, and falls back to plain text', async () => {
  const { telegram, model } = await runningBot()
  model.reply({ text: `**Bold** <i> ${BOT_TOKEN}\n\n${'A line & more.\n'.repeat(500)}End` })
  telegram.fail('sendMessage', { error_code: 400, description: "Bad Request: can't parse entities" })
  telegram.write('Go')
  await telegram.until(() => telegram.sent.at(-1)?.text.endsWith('End'))
  expect(telegram.sent).toHaveLength(3)
  expect(telegram.sent[0].entities).toEqual([])
  expect(telegram.sent.map(({ text }) => text).join('')).toBe(
    `Bold <i> 7000000001:…\n\n${'A line & more.\n'.repeat(500)}End`,
  )
  for (const { args } of telegram.calls.filter(({ method }) => method === 'sendMessage'))
    expect(args.link_preview_options).toEqual({ is_disabled: true })
})

test('photos and text files reach the model, and other kinds get a plain answer', async () => {
  const { telegram, model } = await runningBot()
  const jpeg = (last) => Buffer.from([0xff, 0xd8, 0xff, last])
  const photo = (last) => [
    { ...telegram.upload('', jpeg(0)), width: 90, height: 90 },
    { ...telegram.upload('', jpeg(last)), width: 900, height: 900 },
  ]
  telegram.write(undefined, { photo: photo(1), caption: 'Compare', media_group_id: 'g' })
  expect(await telegram.ask(undefined, { photo: photo(2), media_group_id: 'g' })).toBe('OK')
  expect(heard(model.requests[0])).toContain('Compare')
  for (const last of [1, 2]) expect(heard(model.requests[0])).toContain(jpeg(last).toString('base64'))

  const send = (name, content, more = {}) =>
    telegram.ask(undefined, { document: { ...telegram.upload(name, content), ...more } })
  telegram.fail('getFile', 'drop')
  await send('notes.txt', Buffer.from('\uFEFFcafé\r\nbar', 'utf16le'))
  expect(heard(model.requests[1])).toContain('café\\nbar')
  expect(await send('<b>.pdf', '%PDF-1.7')).toContain('<b>.pdf could not be read as pdf')
  expect(await send('tool.bin', Buffer.from([0x7f, 0, 0, 1]))).toContain('tool.bin')
  expect(await send('big.txt', 'x', { file_size: 30e6 })).toContain('20 MB')
  expect(await send('gone.txt', 'x', { file_id: 'none' })).toContain('invalid file_id')
  telegram.write(undefined, { pinned_message: {} })
  expect(await telegram.ask(undefined, { voice: {} })).toContain('cannot read this kind')
  expect(model.requests).toHaveLength(2)

  const link = { type: 'text_link', offset: 4, length: 4, url: 'https://example.test/a' }
  await telegram.ask('See this now', { entities: [link], quote: { text: 'Quoted bit', position: 0 } })
  expect(heard(model.requests[2])).toContain('See this (https://example.test/a) now')
  expect(heard(model.requests[2])).toContain('Quoted bit')
})
