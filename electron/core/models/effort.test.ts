import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { chatHome, hostedHome, watchTurn } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { modelFacts } from './adapter/model.ts'
import { resolveEndpoint } from './endpoint.ts'

const KEYS =
  'OPENAI_API_KEY=k\nANTHROPIC_API_KEY=k\nGEMINI_API_KEY=k\nOPENROUTER_API_KEY=k\nDEEPSEEK_API_KEY=k\nGLM_API_KEY=k'
const settingsOf = (config) => loadSettings(scratchHome({ 'config.yaml': config, '.env': KEYS }).profile)

test.each([
  [
    'openai',
    'gpt-6-sol',
    'ultra',
    { reasoning: { effort: 'max' }, include: ['reasoning.encrypted_content'], store: false },
  ],
  ['openai', 'gpt-6.3-astra', 'minimal', { reasoning: { effort: 'low' } }],
  ['openai', 'gpt-6-sol', '""', { reasoning: { effort: 'medium' } }],
  ['openai', 'gpt-5.4', 'false', { reasoning: { effort: 'none' } }],
  [
    'anthropic',
    'claude-opus-5-5',
    'xhigh',
    { thinking: { type: 'adaptive' }, output_config: { effort: 'xhigh' } },
  ],
  ['anthropic', 'claude-haiku-4-5', 'low', { thinking: { type: 'enabled', budget_tokens: 2048 } }],
  ['anthropic', 'claude-haiku-4-5', 'none', { thinking: { type: 'disabled' } }],
  [
    'gemini',
    'gemini-3.1-pro-preview',
    'low',
    { generationConfig: { thinkingConfig: { thinkingLevel: 'LOW' } } },
  ],
  ['openrouter', 'anthropic/claude-sonnet-5.5', 'high', { reasoning: { effort: 'high' } }],
  ['deepseek', 'deepseek-v4-pro', 'disabled', { thinking: { type: 'disabled' } }],
])('%s %s with the effort %s', async (provider, model, effort, sent) => {
  const home = await hostedHome({ provider, default: model }, KEYS, {
    config: `agent: {reasoning_effort: ${effort}}`,
  })
  await home.say('Go')
  expect(home.model.requests[0].body).toMatchObject(sent)
})

test.each([
  ['anthropic', 'claude-sonnet-4-6', ''],
  ['gemini', 'gemini-3.1-pro-preview', ''],
  ['zai', 'glm-5.4', ''],
  ['openai', 'gpt-4o', 'agent: {reasoning_effort: high}'],
])('%s %s is told nothing of reasoning under %j', async (provider, model, config) => {
  const home = await hostedHome({ provider, default: model }, KEYS, { config })
  await home.say('Go')
  expect(home.model.requests[0].raw).not.toMatch(/"(reasoning|thinking)\w*":/)
})

test('an override finds its model however it is spelt, and a bad value is a warning', async () => {
  const settings = await settingsOf(
    'model: m\nagent: {reasoning_effort: low, reasoning_overrides: {anthropic/claude-opus-4.8: high, quiet: off, odd: lots}}',
  )
  const efforts = ['claude-opus-4-8', 'quiet', 'odd', 'other', 'constructor'].map(
    (model) => resolveEndpoint(settings, { model }).effort,
  )
  expect(efforts).toEqual(['high', 'off', 'low', 'low', 'low'])
  expect(settings.warnings).toMatchObject([
    { code: 'effortUnknown', params: { key: 'agent.reasoning_overrides.odd' } },
  ])
})

test('a server that refuses the effort is asked without it from then on, with a warning; a chat’s own effort wins', async () => {
  const home = await chatHome({}, { config: 'agent: {reasoning_effort: medium}' })
  home.model.reply({ status: 400, text: '"scripted" does not support thinking' })
  const { id: resume, status, warned } = await watchTurn(home, 'Go')
  await home.say('More', { resume })
  await home.say('Go', { choice: { provider: 'custom', model: 'scripted', effort: 'off' } })
  expect([status, warned]).toEqual(['done', ['effortRefused']])
  expect(home.model.requests.map(({ body }) => body.reasoning_effort)).toEqual([
    'medium',
    undefined,
    undefined,
    'none',
  ])
})

test('a model’s facts are the efforts that it has, the nearest to the one set, and its price', async () => {
  const settings = await settingsOf('agent: {reasoning_effort: minimal}')
  const factsOf = (provider, model) => modelFacts(resolveEndpoint(settings, { provider, model }))
  expect(await factsOf('anthropic', 'claude-opus-5-5')).toEqual({
    efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
    effort: 'low',
    price: { input: 4, output: 20, cacheRead: 0.2 },
  })
  expect((await factsOf('openai', 'gpt-4o')).efforts).toEqual([])
  expect((await factsOf('ollama', 'claude-opus-5-5')).price).toBeUndefined()
})
