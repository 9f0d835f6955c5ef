import { configOf } from '#shared/config/sections.ts'
import { mkdirSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { connectionOf } from '#core/features/telegram/settings.ts'
import { never } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { startNetwork } from '#testing/network.ts'
import { BOT_TOKEN } from '#testing/telegram-server.ts'
import { heard, runningBot, telegramHome } from '#testing/telegram.ts'
import { Gateway } from '../gateway/gateway.ts'

const SLOW = { timeout: 10_000 }
const callsOf = (telegram, name) => telegram.calls.filter(({ method }) => method === name)
const isPolling = (telegram) => telegram.until(() => callsOf(telegram, 'getUpdates').at(-1)?.args.timeout > 0)

test('a webhook is reported and left alone', async () => {
  const { telegram, spawn } = await telegramHome()
  telegram.state.webhook = 'https://hooks.example.test/a-secret-path'
  const { code, stdout, stderr } = await spawn().finished
  expect(code).toBe(1)
  expect(stderr).toMatch(/already has a webhook.*hooks\.example\.test\. .*never removes/)
  expect(stdout + stderr).not.toMatch(/a-secret-path|telegram: running/)
  expect(telegram.calls.map(({ method }) => method)).toEqual(['getMe', 'getWebhookInfo'])
})

test.each([
  ['1:a-revoked-secret-value', 'telegramTokenRejected'],
  ['a-secret/../value', 'telegramTokenMalformed'],
  ['', 'telegramTokenMissing'],
])('the token %j fails as %s, and is not quoted', async (token, code) => {
  const { state } = await runningBot({ env: `TELEGRAM_BOT_TOKEN=${token}\n` })
  expect(state()).toMatchObject({ status: 'failed', problem: { code } })
  expect(JSON.stringify(state())).not.toContain('secret')
})

test('it gives way to another program, and comes back only when told to', async () => {
  const { telegram, state, gateway } = await runningBot()
  expect(state()).toEqual({ status: 'running', address: '@talaria_test_bot' })
  await isPolling(telegram)
  await fetch(`${telegram.url}/bot${BOT_TOKEN}/getUpdates`)
  await expect.poll(state).toMatchObject({ status: 'failed', problem: { code: 'telegramConflict' } })
  await gateway.sync()
  expect(callsOf(telegram, 'getUpdates')).toHaveLength(3)

  await gateway.sync('telegram')
  expect(await telegram.ask('Hello')).toBe('OK')
  telegram.state.webhook = 'https://hooks.example.test/'
  telegram.write('For the webhook')
  await expect.poll(state).toMatchObject({ status: 'failed', problem: { code: 'telegramWebhookSince' } })
})

test('a second Talaria finds out without a call to Telegram', async () => {
  const { telegram, spawn } = await runningBot()
  const { code, stderr } = await spawn().finished
  expect(code).toBe(1)
  expect(stderr).toContain('already using this bot token')
  expect(callsOf(telegram, 'getMe')).toHaveLength(1)
  expect(await telegram.ask('Hello')).toBe('OK')
})

test('trouble shows as a problem and passes, and retry_after is honoured', async () => {
  const { telegram, open } = await telegramHome()
  telegram.fail('getUpdates', { error_code: 502, description: `Bad Gateway at /bot${BOT_TOKEN}/` })
  telegram.fail('getUpdates', 'drop')
  const { state, log } = await open()
  expect(state().status).toBe('starting')
  expect(state().problem.message).toContain('502 Bad Gateway at /bot7000000001:…/')
  await expect.poll(state, SLOW).toEqual({ status: 'running', address: '@talaria_test_bot' })
  const [, second, third] = callsOf(telegram, 'getUpdates')
  expect(third.at - second.at).toBeGreaterThan(950)

  telegram.fail('sendMessage', {
    error_code: 429,
    description: 'Too Many Requests',
    parameters: { retry_after: 2 },
  })
  expect(await telegram.ask('Hello')).toBe('OK')
  const [refused, sent] = callsOf(telegram, 'sendMessage')
  expect(sent.at - refused.at).toBeGreaterThan(1950)

  telegram.fail('sendMessage', { error_code: 403, description: 'Forbidden: bot was blocked by the user' })
  telegram.write('/start')
  expect(await telegram.ask('/new')).toContain('new session')
  expect(log).toEqual([
    expect.stringContaining('delayed: 429'),
    expect.stringContaining('blocked by the user'),
  ])
})

test('a kill loses no message and repeats no answer, write or update', async () => {
  const { telegram, model, spawn, read } = await telegramHome()
  model.reply(
    { calls: [remember('Likes tea')] },
    { hold: never },
    { text: 'First answer' },
    { text: 'Second answer' },
  )
  const updates = [telegram.write('First'), telegram.write('Second')]
  const killed = spawn()
  await expect.poll(() => model.requests.length, SLOW).toBe(2)
  await killed.stop('SIGKILL')

  // As if it had died before Telegram heard that they arrived.
  telegram.state.unconfirmed = updates
  spawn()
  for (const text of [/^First answer$/, /^Saved · .*Likes tea/, /^Second answer$/])
    expect((await telegram.next()).text).toMatch(text)
  expect(await telegram.ask('/new')).toContain('new session')
  expect(heard(model.requests.at(-1)).match(/First|Second/g)).toEqual(['First', 'Second'])
  expect(read('memories/MEMORY.md')).toBe('Likes tea')
})

test('a kill while sending repeats nothing, and says so', async () => {
  const { telegram, model, spawn } = await telegramHome()
  model.reply({ text: `${'a '.repeat(2500)}end` })
  telegram.fail('sendMessage', 'hang')
  const killed = spawn()
  await telegram.ask('Go')
  await killed.stop('SIGKILL')
  spawn()
  expect((await telegram.next()).text).toContain('stopped while it sent')
  expect((await telegram.next()).text).toMatch(/end$/)
  expect(model.requests).toHaveLength(1)
})

test('a reply that a shutdown cut short is ended after it, even when ids have started afresh', async () => {
  const { telegram, model, gateway, open } = await runningBot()
  model.reply({ text: 'One half.', hold: never }, { text: 'The other.' })
  telegram.write('Go')
  await expect.poll(() => model.requests.length).toBe(1)
  await telegram.until(() => callsOf(telegram, 'sendChatAction').length > 0)
  await new Promise((resolve) => setTimeout(resolve, 300))
  await gateway.close()
  expect(telegram.sent).toEqual([])

  telegram.state.nextUpdate = 7
  telegram.write('Next')
  await open()
  expect((await telegram.next()).text).toBe('One half.\n\nThe other.')
  expect((await telegram.next()).text).toBe('OK')
})

test('TELEGRAM_PROXY carries the calls', async () => {
  const { telegram, open, write, configure } = await telegramHome()
  const network = await startNetwork(telegram.url)
  onTestFinished(() => network.close())
  write({ '.env': `${telegram.env}TELEGRAM_PROXY=${network.proxy}\n` })
  configure('    api_root: http://model.test/\n')
  await open()
  expect(await telegram.ask('Hello')).toBe('OK')
  expect(network.passed[0].url).toBe(`http://model.test/bot${BOT_TOKEN}/getMe`)
})

test('an address that is not one is refused, and never gives way to Telegram’s', () => {
  const connect = (api_root) =>
    connectionOf({
      env: { TELEGRAM_BOT_TOKEN: BOT_TOKEN },
      config: configOf({ talaria: { telegram: { api_root } } }),
    })
  for (const address of ['localhost:8081', 'ftp://a.test', ['http://a.test'], '/'])
    expect(() => connect(address)).toThrow('talaria.telegram.api_root is not')
  expect(connect('http://a.test/tg/').filePrefix).toBe('http://a.test/tg/file/bot')
})

test('an unreadable .env stops no running bot, and is named as the cause for one that cannot start', async () => {
  const home = await runningBot()
  const { telegram, state, gateway } = home
  rmSync(home.path('.env'))
  mkdirSync(home.path('.env'))
  await gateway.sync()
  expect(state().status).toBe('running')
  expect(await telegram.ask('Hello')).toBe('OK')

  const another = new Gateway(home.profile)
  onTestFinished(() => another.close())
  await another.sync()
  expect(another.stateOf('telegram')).toMatchObject({
    status: 'failed',
    problem: { message: expect.stringContaining(home.path('.env')) },
  })
})
