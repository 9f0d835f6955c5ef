import { expect, test } from 'vitest'
import { setAllowed } from '#core/features/telegram/access.ts'
import { listStrangers, unfinishedChats } from '#core/features/telegram/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { OWNER, person } from '#testing/telegram-server.ts'
import { heard, runningBot } from '#testing/telegram.ts'

const group = { id: -100_500, type: 'supergroup', title: 'Team' }

test('a stranger gets nothing, whatever would let everyone in', async () => {
  const { telegram, model, profile, log, read } = await runningBot({
    env: 'TELEGRAM_ALLOW_ALL_USERS=true\nGATEWAY_ALLOW_ALL_USERS=1\nTELEGRAM_GROUP_ALLOWED_CHATS=-100500\n',
    config: 'telegram:\n  allow_from: ["*", "@mallory"]\n',
  })
  const from = person(666, { username: 'mallory' })
  for (const text of ['secret words', '/start', '/memory approval on']) telegram.write(text, { from })
  telegram.write('secret words', { from, chat: group })
  telegram.write('as the group', { chat: group, sender_chat: group })
  expect(await telegram.ask('/stop')).toBe('Nothing is running.')

  expect(telegram.sent).toHaveLength(1)
  expect(model.requests).toEqual([])
  expect(await listSessions(profile)).toEqual([])
  expect(read('talaria/telegram.db')).not.toContain('secret words')
  expect(await listStrangers(profile)).toMatchObject([{ id: '666', name: 'Person 666 (@mallory)' }])
  expect(log).toEqual([
    expect.stringMatching(
      /ignores.*TELEGRAM_ALLOW_ALL_USERS, GATEWAY_ALLOW_ALL_USERS, .*_CHATS, allow_from: \*/,
    ),
    expect.stringContaining('allow_from has an entry that is not a user id'),
    expect.stringContaining('Ignored user 666'),
  ])
})

test('each of Hermes’s lists lets in, a change holds at once, and looking writes nothing', async () => {
  const { telegram, snapshot, write, profile, model } = await runningBot({
    env: 'GATEWAY_ALLOWED_USERS=U0SLACK, 3\r\n',
    config: 'telegram:\n  allow_from: [2]\n',
    files: { 'platforms/pairing/telegram-approved.json': '\uFEFF{"4": {"user_name": "Di"}}' },
  })
  const before = snapshot()
  for (const id of [2, 3, 4]) expect(await telegram.ask('/start', { from: person(id) })).toContain('Talaria')
  expect(snapshot()).toEqual(before)

  const held = Promise.withResolvers()
  model.reply({ text: 'Begun in time', hold: held.promise })
  telegram.write('First', { from: person(2) })
  telegram.write('Queued', { from: person(2) })
  await expect.poll(() => model.requests.length).toBe(1)
  await setAllowed(profile, '2', false)
  await setAllowed(profile, '5', true)
  write({ 'platforms/pairing/telegram-approved.json': '{}' })
  for (const id of [2, 4]) telegram.write('/start', { from: person(id) })
  telegram.write('/start', { from: person(5) })
  expect(await telegram.next()).toMatchObject({ chat: 5 })

  held.resolve(undefined)
  expect(await telegram.next()).toMatchObject({ chat: 2, text: 'Begun in time' })
  await expect.poll(() => unfinishedChats(profile, String(telegram.bot.id))).toEqual([])
  expect(model.requests).toHaveLength(1)

  write({ 'config.yaml': 'telegram: [half saved', '.env': telegram.env })
  telegram.write('/start', { from: person(5) })
  expect(await telegram.next()).toMatchObject({ chat: 5 })
})

test('the window’s edits go to the list in use, and keep the rest', async () => {
  const { profile, write, read } = await runningBot()
  write({ '.env': 'TEAM=7,8\n', 'config.yaml': 'telegram:\n  # people\n  allow_from: "1,${TEAM}"\n' })
  await setAllowed(profile, ' 2 ', true)
  expect(read('config.yaml')).toMatch(/# people\n {2}allow_from: "?1,\$\{TEAM\},2/)
  await setAllowed(profile, '7', false)
  expect(read('config.yaml')).toContain('1,8,2')
  expect(read('.env')).toBe('TEAM=7,8\n')
  await expect(setAllowed(profile, '@ada', true)).rejects.toThrow('not a Telegram user id')
})

test('a group’s guest may chat there, and neither decide nor write in private', async () => {
  const { telegram, model, read } = await runningBot({ env: 'TELEGRAM_GROUP_ALLOWED_USERS=9\n' })
  const guest = { from: person(9), chat: group }
  telegram.write('In private', { from: person(9) })
  expect(await telegram.ask('Hello', guest)).toBe('OK')
  expect(heard(model.requests[0])).toContain('Person 9')
  for (const text of ['/memory approval on', '/skills approve all', '/memory', '/model other'])
    expect(await telegram.ask(text, guest)).toContain('Only a person on the allow-list')
  expect(read('config.yaml')).not.toContain('write_approval')
  expect(model.requests).toHaveLength(1)
})

test('in a group it waits to be called, and each topic is a chat of its own', async () => {
  const { telegram, model, profile } = await runningBot({
    config: 'telegram:\n  require_mention: true\n  allowed_chats: [-100500, -7]\n  free_response_chats: -7\n',
  })
  const topic = (id) => ({ chat: group, is_topic_message: true, message_thread_id: id })
  const fromBot = { message_id: 1, date: 0, chat: group, from: telegram.bot, text: 'OK' }
  for (const text of ['Chatter', '/new', '/new@other_bot', '@talaria_test_bot2 hi'])
    telegram.write(text, topic(5))
  telegram.write('In its topic', { ...topic(5), reply_to_message: { ...fromBot, forum_topic_created: {} } })
  telegram.write('@talaria_test_bot elsewhere', { chat: { ...group, id: -8 } })

  telegram.write('@Talaria_Test_Bot, five', topic(5))
  expect(await telegram.next()).toMatchObject({ chat: group.id, topic: 5, text: 'OK' })
  await telegram.ask('six', { ...topic(6), reply_to_message: fromBot })
  expect(heard(model.requests[1])).not.toContain('five')
  expect(await telegram.ask('/memory@talaria_test_bot approval', topic(5))).toBe(
    'Approval for memory is off.',
  )
  await telegram.ask('free', { chat: { ...group, id: -7 }, from: person(OWNER) })
  expect((await listSessions(profile)).map(({ title }) => title)).toEqual(['free', 'six', 'five'])
  expect(telegram.sent).toHaveLength(4)
})
