import { expect, test } from 'vitest'
import { chatHome, watchTurn } from '#testing/chat.ts'
import { scriptedModel } from '#testing/fixtures.ts'
import { remember } from '#testing/model-server.ts'
import { fakeClock } from '#testing/scratch.ts'

async function withFallback(
  entries = (url) => [{ provider: 'custom', model: 'spare', base_url: url, key_env: 'SPARE' }],
  host = {},
) {
  const spare = await scriptedModel()
  const config = `  api_key: main\nagent: {api_max_retries: 2}\nfallback_providers: ${JSON.stringify(entries(spare.url))}\n`
  return { spare, home: await chatHome({ '.env': 'SPARE=its-own' }, { config, protocol: 'anthropic', host }) }
}
const failing = (status) => ({ status, text: 'No', headers: { 'retry-after': '0' } })

test.each([
  [[failing(401)], 'keyRejected'],
  [[failing(403)], 'accessDenied'],
  [[failing(404)], 'modelNotFound'],
  [[failing(429), failing(429)], 'rateLimited'],
  [[failing(529), failing(529)], 'serverError'],
  [[{ text: '' }], 'replyEmpty'],
])(
  'after %j the fallback finishes the turn, with a note, and the next starts on the first model',
  async (replies, code) => {
    const { home, spare } = await withFallback()
    home.model.reply({ reasoning: 'Hm.', calls: [{ name: 'skills_list', input: {} }] }, ...replies)
    spare.reply({ calls: [remember('B')] }, { text: 'Saved.' })
    const turn = await watchTurn(home, 'Go')
    expect(turn).toMatchObject({ status: 'done', text: 'Saved.', warned: ['fallbackAnswered'] })
    const answers = turn.messages.filter(({ role }) => role === 'assistant')
    expect(answers.map(({ model, fallback }) => [model, fallback?.params.cause.code])).toEqual([
      ['scripted', undefined],
      ['spare', code],
      ['spare', undefined],
    ])
    expect(spare.requests[0]).toMatchObject({
      system: turn.session.prefix.system,
      headers: { authorization: 'Bearer its-own' },
    })
    expect((await home.say('More', { resume: turn.id })).messages.at(-1).model).toBe('scripted')
  },
)

test('a bad request, and a reply that has begun, are not handed on', async () => {
  const { home, spare } = await withFallback()
  home.model.reply(failing(400), { text: 'Half', cutOff: true })
  expect([(await home.say('Go')).status, (await home.say('Go')).text, spare.requests]).toEqual([
    'failed',
    'Half',
    [],
  ])
})

test('entries are tried in order; what is incomplete, repeated or unusable is said; no key strays', async () => {
  const { home, spare } = await withFallback((url) => [
    { model: 'no-provider' },
    { provider: 'openai', model: 'no-key' },
    { provider: 'custom', model: 'down', base_url: url },
    { provider: 'custom', model: 'down', base_url: url },
    { provider: 'custom', model: 'also-down', base_url: url, api_key: 'written' },
  ])
  home.model.reply(failing(401))
  spare.reply(failing(404), failing(402))
  const { problem, warned, warnings } = await watchTurn(home, 'Go')
  expect([problem.code, warned, warnings.map(({ code }) => code)]).toEqual([
    'outOfCredit',
    ['fallbackUnusable', 'fallbackFailed'],
    ['fallbackIncomplete'],
  ])
  expect(spare.requests.map(({ model, headers }) => [model, headers.authorization])).toEqual([
    ['down', undefined],
    ['also-down', 'Bearer written'],
  ])
})

test('a model that asked for a long wait is left alone until then', async () => {
  const clock = fakeClock()
  const { home } = await withFallback(undefined, { now: clock.now })
  home.model.reply({ status: 429, headers: { 'retry-after': '600' } })
  const answerer = async () => (await home.say('Go')).messages.at(-1).model
  expect([await answerer(), await answerer(), home.model.requests.length]).toEqual(['spare', 'spare', 1])
  clock.pass(1)
  expect(await answerer()).toBe('scripted')
})

test('the older fallback_model works, and the command line says who answered', async () => {
  const home = await chatHome({}, { config: 'fallback_model: {provider: custom, model: spare}' })
  home.model.reply(failing(404))
  const { code, stdout, stderr } = await home.cli(['chat', '-Q', '-q', 'Go'])
  expect([code, stdout]).toEqual([0, 'OK\n'])
  expect(stderr).toContain('The fallback spare answered in place of scripted')
})

test('an entry’s key goes only where it was meant, and no other stands in for it', async () => {
  const { home, spare } = await withFallback((url) => [
    { provider: 'anthropic', model: 'slip', baseurl: url, api_key: 'for-spare' },
    { provider: 'anthropic', model: 'unset', key_env: 'ABSENT' },
    { provider: 'custom', model: 'same', base_url: url, api_key: 'one', max_tokens: 5 },
    { provider: 'custom', model: 'same', base_url: url, api_key: 'two' },
  ])
  home.model.reply(failing(401))
  spare.reply(failing(402))
  const { warned, warnings } = await watchTurn(home, 'Go')
  expect([warnings.map(({ code }) => code), warned, home.model.requests.length]).toEqual([
    ['fallbackMisaddressed', 'fallbackFieldsUnread'],
    ['fallbackUnusable', 'fallbackAnswered'],
    1,
  ])
  expect(spare.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer one', 'Bearer two'])
})

test('a key in a list that was saved as a string is neither shown nor given to a new profile', async () => {
  const list = JSON.stringify([{ provider: 'custom', model: 'spare', api_key: 'SECRETSTRING123456' }])
  const home = await chatHome({}, { config: `fallback_providers: '${list}'` })
  await home.cli(['profile', 'create', 'work'])
  const { stdout } = await home.cli(['config', 'get', 'fallback_providers'])
  for (const text of [stdout, home.read('profiles/work/config.yaml')])
    expect([text.includes('spare'), text.includes('SECRET')]).toEqual([true, false])
})

test('a job that is run by hand says that a fallback answered', async () => {
  const { home } = await withFallback()
  await home.cli(['cron', 'add', 'every 1h', 'Go', '--name', 'job'])
  home.model.reply(failing(404))
  expect((await home.cli(['cron', 'run', 'job'])).stderr).toContain('The fallback spare answered')
})
