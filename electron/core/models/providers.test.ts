import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { PROVIDERS, UNUSABLE_PROVIDERS } from '#shared/models/providers.ts'
import { chatHome } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { resolveEndpoint, usableEndpoint } from './endpoint.ts'
import { setKey, storedKeys } from './keys.ts'
import { offeredModels, providerStatuses } from './providers.ts'
import { saveModel } from './setup.ts'
import { contextWindow } from './window.ts'

const SERVERS = `
providers:
  work:
    name: Work Gateway
    api: https://work.test/v1
    key_env: WORK_KEY
    default_model: big
    context_length: 1000
    models: {big: {context_length: 2000, stale_timeout_seconds: 9}}
  retired: {url: "https://retired.test", enabled: false}
  deepseek: {base_url: "https://shadow.test/v1", stale_timeout_seconds: 7}
custom_providers:
  - {name: Old Box, base_url: "http://old.test/v1", apiKey: old, api_mode: anthropic_messages, model: small}
`
const KEYS = 'WORK_KEY=work\nDEEPSEEK_API_KEY=ds\nGEMINI_API_KEY=g\nMINIMAX_API_KEY=mm\n'
const homeWith = (model) => scratchHome({ 'config.yaml': `model: ${model}${SERVERS}`, '.env': KEYS })
const GOOGLE = 'https://generativelanguage.googleapis.com/v1beta'
const WORK = ['openai', 'https://work.test/v1', 'work', 'big']

test('no name means two providers, and with every key set each gets its own', async () => {
  const names = [
    ...PROVIDERS.flatMap(({ id, aliases = [] }) => [id, ...aliases]),
    ...UNUSABLE_PROVIDERS.flatMap(({ ids }) => ids),
  ]
  expect(new Set(names).size).toBe(names.length)
  const dotenv = PROVIDERS.flatMap(({ keyNames }) => keyNames.map((name) => `${name}=${name}\n`)).join('')
  const settings = await loadSettings(scratchHome({ '.env': dotenv }).profile)
  for (const { id, baseUrl, protocol, keyNames } of PROVIDERS.filter((provider) => provider.baseUrl)) {
    const endpoint = resolveEndpoint(settings, { provider: id })
    expect([endpoint.baseUrl, endpoint.protocol, endpoint.key?.value]).toEqual([
      baseUrl,
      ['openai-api', 'xai'].includes(id) ? 'responses' : protocol,
      keyNames[0],
    ])
  }
})

test.each([
  ['{provider: work}', {}, WORK],
  ['{provider: "custom:Work Gateway"}', {}, WORK],
  ['{provider: custom, base_url: "https://work.test/v1/"}', {}, WORK],
  ['{provider: work, base_url: "https://stale.test", api_key: stale}', {}, WORK],
  ['{provider: google, default: m}', { provider: 'custom:work' }, WORK],
  ['{provider: "custom:old-box"}', {}, ['anthropic', 'http://old.test/v1', 'old', 'small']],
  [
    '{provider: work, default: m}',
    { provider: 'work', baseUrl: 'https://else.test' },
    ['openai', 'https://else.test', undefined, 'm'],
  ],
  ['{provider: deepseek, default: m}', {}, ['openai', 'https://api.deepseek.com/v1', 'ds', 'm']],
  ['{provider: "custom:deepseek", default: m}', {}, ['openai', 'https://shadow.test/v1', undefined, 'm']],
  ['m', {}, ['gemini', GOOGLE, 'g', 'm']],
  ['{provider: gemini, default: m, api_mode: chat_completions}', {}, ['gemini', GOOGLE, 'g', 'm']],
  [
    `{provider: gemini, default: m, base_url: "${GOOGLE}/openai/"}`,
    {},
    ['openai', `${GOOGLE}/openai`, 'g', 'm'],
  ],
  [
    '{provider: minimax, default: m, base_url: "https://api.minimax.io/v1"}',
    {},
    ['openai', 'https://api.minimax.io/v1', 'mm', 'm'],
  ],
  [
    '{default: m, base_url: "https://api.deepseek.com/anthropic"}',
    {},
    ['anthropic', 'https://api.deepseek.com/anthropic', 'ds', 'm'],
  ],
])('model: %s with %j', async (block, overrides, expected) => {
  const { protocol, baseUrl, key, model } = usableEndpoint(
    await loadSettings(homeWith(block).profile),
    overrides,
  )
  expect([protocol, baseUrl, key?.value, model]).toEqual(expected)
})

test('an entry’s limits apply by model, also to a built-in provider', async () => {
  const settings = await loadSettings(homeWith('{provider: work}').profile)
  expect(
    [{}, { model: 'other' }, { provider: 'deepseek' }].map((flags) => resolveEndpoint(settings, flags)),
  ).toMatchObject([
    { contextLength: 2000, staleSeconds: 9 },
    { contextLength: 1000, staleSeconds: undefined },
    { staleSeconds: 7 },
  ])
})

test('a named server is listed, saved by its name, and sent its headers and body', async () => {
  const home = await chatHome()
  const entry = `{api: "${home.model.url}", key_env: BOX_KEY, models: [extra], extra_headers: {X-Team: a}, extra_body: {top_k: 3}}`
  home.write({ 'config.yaml': `providers:\n  box: ${entry}\n` })
  await expect(offeredModels(home.profile, 'custom:box')).rejects.toThrow(/BOX_KEY/)
  await saveModel(home.profile, { provider: 'custom:box', baseUrl: '', model: 'extra', key: 'typed' })
  expect(home.read('config.yaml')).toContain('model:\n  default: extra\n  provider: custom:box\n')
  expect(await offeredModels(home.profile, 'custom:box')).toEqual(['extra', 'scripted', 'scripted-large'])
  await home.say('Hi')
  expect(home.model.requests[0]).toMatchObject({
    headers: { authorization: 'Bearer typed', 'x-team': 'a' },
    body: { model: 'extra', top_k: 3 },
  })
})

test('with Hermes on a provider that needs a sign-in, the others can still be chosen', async () => {
  const statuses = await providerStatuses(homeWith('{provider: nous}').profile)
  expect(statuses.filter(({ isSetUp, problem }) => isSetUp && !problem).map(({ id }) => id)).toEqual([
    'custom:work',
    'custom:deepseek',
    'custom:old-box',
    'gemini',
    'minimax',
    'deepseek',
  ])
})

test('keys are set and removed, and only their names come back', async () => {
  const home = scratchHome({ '.env': '# mine\nXAI_API_KEY=old\n' })
  home.host.env.HF_TOKEN = 'shell'
  await setKey(home.profile, 'GOOGLE_API_KEY', ' new\n')
  await setKey(home.profile, 'XAI_API_KEY', undefined)
  await expect(setKey(home.profile, 'GEMINI_BASE_URL', 'x')).rejects.toThrow(/No provider/)
  await expect(setKey(home.profile, 'XAI_API_KEY', ' ')).rejects.toThrow(/empty/)
  for (const key of ['two words', '${GOOGLE_API_KEY}'])
    await expect(setKey(home.profile, 'XAI_API_KEY', key)).rejects.toThrow(/characters/)
  expect(home.read('.env')).toBe('# mine\nGOOGLE_API_KEY=new\n')
  expect(await storedKeys(home.profile)).toEqual([
    { variable: 'GOOGLE_API_KEY', providerName: 'Google Gemini', inFile: true },
    { variable: 'HF_TOKEN', providerName: 'Hugging Face', inFile: false },
  ])
})

test('the window is the configured one, the listed one or the catalogue’s, and the list is fetched once', async () => {
  const home = await chatHome({}, { config: '  context_length: 5000\n' })
  home.model.models.push({ id: 'vllm', max_model_len: 8192 }, { id: 'claude-mine', meta: { n_ctx: 4096 } })
  const settings = await loadSettings(home.profile)
  const windows = ['scripted', 'vllm', 'claude-mine', 'claude-haiku-4-5', 'unknown'].map((model) =>
    contextWindow(home.host, resolveEndpoint(settings, { model })),
  )
  expect(await Promise.all(windows)).toEqual([5000, 8192, 4096, 200_000, 128_000])
  expect(home.model.listings).toHaveLength(1)
})

test('a list that never comes is waited for once, and a known hosted model needs none', async () => {
  let asked = 0
  const fetch = (_, { signal }) =>
    new Promise((_resolve, reject) => {
      asked++
      signal.addEventListener('abort', () => reject(signal.reason))
    })
  const home = scratchHome({}, { fetch })
  const settings = await loadSettings(home.profile)
  const windowOf = (model) =>
    contextWindow(home.host, resolveEndpoint(settings, { provider: 'openrouter', model }))
  expect([await windowOf('anthropic/claude-haiku-4.5'), asked]).toEqual([200_000, 0])
  expect([await windowOf('a'), await windowOf('b'), asked]).toEqual([128_000, 128_000, 1])
})
