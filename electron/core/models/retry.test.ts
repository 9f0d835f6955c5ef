import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { problem } from '#shared/problems/problem.ts'
import { ALL_PROTOCOLS, chatHome, never } from '#testing/chat.ts'
import { openAiChunk } from '#testing/model-server.ts'
import { resolveEndpoint } from './endpoint.ts'
import { askedWait } from './errors.ts'
import { retryWait } from './retry.ts'
import { testModel } from './setup.ts'
import { silenceAllowed } from './stall.ts'

const busy = (status, wait = '0') => ({ status, text: 'Busy', headers: { 'retry-after': wait } })

async function sayAndWatch(home) {
  const waits = []
  const turn = await home.say('Go', {
    onEvent: (event) => event.type === 'status' && waits.push(event.status),
  })
  return { ...turn, waits }
}

describe.each(ALL_PROTOCOLS)('%s', (protocol) => {
  test('429 and 5xx are sent again unchanged, and each wait is reported', async () => {
    const home = await chatHome({}, { protocol })
    home.model.reply(busy(429), busy(503), { text: 'At last' })
    const turn = await sayAndWatch(home)
    expect(turn).toMatchObject({ status: 'done', text: 'At last', messages: [{}, {}] })
    expect(turn.waits.map(({ params }) => params.cause.code)).toEqual(['rateLimited', 'serverError'])
    expect(new Set(home.model.requests.map(({ raw }) => raw)).size).toBe(1)
  })

  test('a stalled stream times out, keeps its text, and is not sent again', async () => {
    const home = await chatHome({}, { protocol, config: '  stale_timeout_seconds: 0.6\n' })
    home.model.reply({ text: 'Half', hold: never })
    expect(await home.say('Go')).toMatchObject({ text: 'Half', problem: { code: 'streamStalled' } })
    expect(home.model.requests).toHaveLength(1)
  })
})

test('a dropped connection is tried again before any text, and not after', async () => {
  const home = await chatHome()
  home.model.reply(
    { raw: (response) => response.destroy() },
    { raw: (response) => response.write(openAiChunk({ content: 'Half' })) },
  )
  expect(await sayAndWatch(home)).toMatchObject({
    text: 'Half',
    problem: { code: 'streamBroken' },
    waits: [{ params: { seconds: 1 } }],
  })
})

test('Retry-After is waited out', async () => {
  const home = await chatHome()
  const times = []
  const timed = (reply) => () => (times.push(performance.now()), reply)
  home.model.reply(timed(busy(429, '1.2')), timed({ text: 'OK' }))
  await home.say('Go')
  expect(times[1] - times[0]).toBeGreaterThan(1190)
})

test.each([
  ['a wait of minutes', [busy(429, '120')], 'rateLimitedFor', 1],
  ['a spent account', [{ status: 429, text: 'Out of credit' }], 'outOfCredit', 1],
  ['a refusal', [busy(400)], 'requestRefused', 1],
  ['a server that stays down', Array(5).fill(busy(500)), 'serverError', 4],
])('%s ends the turn', async (_, replies, code, sent) => {
  const home = await chatHome()
  home.model.reply(...replies)
  expect((await home.say('Go')).problem.code).toBe(code)
  expect(home.model.requests).toHaveLength(sent)
})

test('the connection test and a local server that is not running fail at once', async () => {
  const home = await chatHome()
  home.model.reply(busy(503))
  const draft = { provider: 'custom', baseUrl: home.model.url, model: 'm', key: '' }
  await expect(testModel(home.profile, draft)).rejects.toMatchObject({ problem: { code: 'serverError' } })
  await home.model.close()
  expect(await sayAndWatch(home)).toMatchObject({ problem: { code: 'unreachable' }, waits: [] })
})

test('a stop ends a wait', async () => {
  const home = await chatHome()
  home.model.reply(busy(429, '60'))
  const stop = new AbortController()
  const turn = await home.say('Go', {
    signal: stop.signal,
    onEvent: ({ type }) => type === 'status' && setTimeout(() => stop.abort(), 20),
  })
  expect(turn.status).toBe('stopped')
  expect(turn.messages[1].problem).toBeUndefined()
})

test('a stream that keeps sending signs of life is no stall', async () => {
  const home = await chatHome({}, { config: '  stale_timeout_seconds: 0.6\n' })
  home.model.reply({
    async raw(response) {
      for (let beat = 0; beat < 9; beat++) await sleep(100, response.write(': working\n\n'))
      response.write(openAiChunk({ content: 'Done' }, 'stop'))
    },
  })
  expect((await home.say('Go')).status).toBe('done')
})

test('by default the waits grow and take under 8 s, and a local prompt gets an hour', async () => {
  const local = resolveEndpoint(await loadSettings((await chatHome()).profile))
  const cause = problem('serverError', { url: '', status: 500, detail: '' })
  const [first, second, third, fourth] = [1, 2, 3, 4].map((attempt) => retryWait(local, cause, attempt))
  expect([first < second, second < third, first + second + third < 8, fourth]).toEqual([
    true,
    true,
    true,
    undefined,
  ])
  expect([local, { ...local, baseUrl: 'https://model.test' }].map((at) => silenceAllowed(at, false))).toEqual(
    [3600, 300],
  )
})

test.each([
  [{ headers: { 'retry-after': 'Thu, 01 Jan 1970 00:00:30 GMT' } }, 30],
  [{ headers: { 'retry-after-ms': '250', 'retry-after': '1' } }, 0.25],
  [{ body: '{"error":{"details":[{"retryDelay": "17s"}]}}' }, 17],
  [{ headers: { 'retry-after': 'soon' } }, undefined],
  [{}, undefined],
])('%j asks for a wait of %s s', (error, seconds) => {
  expect(askedWait({ body: '', ...error }, 0)).toBe(seconds)
})
