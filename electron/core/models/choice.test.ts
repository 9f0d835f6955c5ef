import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { modelOf } from '#core/schedules/needs.ts'
import { chatHome } from '#testing/chat.ts'
import { scriptedModel } from '#testing/fixtures.ts'
import { endpointFor, settleChoice } from './choice.ts'
import { usableEndpoint } from './endpoint.ts'
import { saveModel } from './setup.ts'

test.each([
  ['', undefined],
  ['  api_key: first\n', 'Bearer first'],
])(
  'a chat and a job stay with their server, and its key, when Settings moves on (%j)',
  async (config, authorization) => {
    const [home, other] = [await chatHome({}, { config }), await scriptedModel()]
    const choice = settleChoice(await loadSettings(home.profile), { model: 'chosen' })
    const { id: resume } = await home.say('One', { choice })
    expect((await home.cli(['cron', 'create', 'every 1h', 'Go', '--model', 'for-job'])).code).toBe(0)

    await saveModel(home.profile, { provider: 'custom', baseUrl: other.url, model: 'new', key: 'second' })
    await home.say('Two', { resume })
    await home.say('A new chat')
    const sent = ({ requests }) => requests.map(({ model, headers }) => [model, headers.authorization])
    expect(sent(home.model)).toEqual([
      ['chosen', authorization],
      ['chosen', authorization],
    ])
    expect(sent(other)).toEqual([['new', 'Bearer second']])

    const settings = await loadSettings(home.profile)
    const [job] = JSON.parse(home.read('cron/jobs.json')).jobs
    const { baseUrl, model, key } = usableEndpoint(settings, modelOf(job, settings))
    expect([baseUrl, model, key && `Bearer ${key.value}`]).toEqual([home.model.url, 'for-job', authorization])
    // `/model NAME` in that chat means the chat's own server.
    expect(endpointFor(settings, settleChoice(settings, { model: 'next' }, choice)).baseUrl).toBe(
      home.model.url,
    )
  },
)

test('it stays there also when the profile has no such server any more', async () => {
  const home = await chatHome()
  const choice = settleChoice(await loadSettings(home.profile), { provider: 'custom', model: 'chosen' })
  await saveModel(home.profile, { provider: 'anthropic', baseUrl: '', model: 'claude', key: 'k' })
  expect(endpointFor(await loadSettings(home.profile), choice)).toMatchObject({
    baseUrl: home.model.url,
    key: undefined,
  })
})

test.each(['openai-api', 'custom'])('model use keeps %s at its configured address', async (provider) => {
  const home = await chatHome({ '.env': 'OPENAI_API_KEY=gateway' })
  home.write({ 'config.yaml': `model: {provider: ${provider}, default: old, base_url: "${home.model.url}"}` })
  expect((await home.cli(['model', 'use', 'new', '--provider', provider])).code).toBe(0)
  await home.say('Go')
  expect(home.model.requests.map(({ model }) => model)).toEqual(['new', 'new'])
})
