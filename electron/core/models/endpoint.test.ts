import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { resolveEndpoint, usableEndpoint } from './endpoint.ts'

const ROUTER = 'https://openrouter.ai/api/v1'
const OPENAI = 'https://api.openai.com/v1'
const CLAUDE = 'https://api.anthropic.com'
const MINE = 'http://box.test/v1'
const ALL = 'OPENROUTER_API_KEY=or\nOPENAI_API_KEY=oa\nANTHROPIC_API_KEY=an\nLM_API_KEY=lm\n'

function settingsOf(config, dotenv, env = {}) {
  const home = scratchHome({ 'config.yaml': config, '.env': dotenv })
  Object.assign(home.host.env, env)
  return loadSettings(home.profile)
}

test.each([
  ['auto takes the first with a key', 'model: m', ALL, {}, [ROUTER, 'or']],
  [
    'auto skips empty and unset keys',
    'model: m',
    'OPENROUTER_API_KEY=\nOPENAI_API_KEY=${NOPE}\nANTHROPIC_TOKEN=t',
    {},
    [CLAUDE, 't'],
  ],
  ['auto with an address', `model: {default: m, base_url: "${MINE}/"}`, ALL, {}, [MINE, undefined]],
  [
    'auto leaves a hosted address that has no key',
    `model: {default: m, base_url: "${ROUTER}"}`,
    'ANTHROPIC_API_KEY=an',
    {},
    [CLAUDE, 'an'],
  ],
  [
    'auto keeps one whose key is beside it',
    `model: {default: m, base_url: "${ROUTER}", api_key: k}`,
    'ANTHROPIC_API_KEY=an',
    {},
    [ROUTER, 'k'],
  ],
  ['auto does not guess whose api_key is', 'model: {default: m, api_key: k}', ALL, {}, [ROUTER, 'or']],
  ['a named provider', 'model: {name: m, provider: Anthropic}', ALL, {}, [CLAUDE, 'an']],
  ['aliases', 'model: {model: m, provider: openai}', ALL, {}, [OPENAI, 'oa']],
  [
    'a local provider',
    'model: {default: m, provider: ollama}',
    ALL,
    {},
    ['http://127.0.0.1:11434/v1', undefined],
  ],
  [
    'custom at a hosted address',
    `model: {default: m, provider: custom, base_url: "${OPENAI}"}`,
    ALL,
    {},
    [OPENAI, 'oa'],
  ],
  [
    'a moved provider',
    'model: {default: m, provider: openai}',
    `${ALL}OPENAI_BASE_URL=${MINE}`,
    {},
    [MINE, 'oa'],
  ],
  [
    'talaria.model',
    `base_url: ${MINE}\nmodel: {default: x, provider: nous, api_key: k}\ntalaria: {model: {default: m, provider: openai}}`,
    ALL,
    {},
    [OPENAI, 'oa'],
  ],
  [
    'an emptied talaria.model',
    'model: {default: m, provider: openai}\ntalaria: {model: {}}',
    ALL,
    {},
    [OPENAI, 'oa'],
  ],
  ['legacy keys', `model: m\nprovider: custom\nbase_url: ${MINE}`, ALL, {}, [MINE, undefined]],
  [
    'a legacy provider under an empty one',
    'model: {default: m, provider: ""}\nprovider: openai',
    ALL,
    {},
    [OPENAI, 'oa'],
  ],
  [
    'api_base, with the full path',
    `model: {default: m, api_base: "${MINE}/chat/completions"}`,
    '',
    {},
    [MINE, undefined],
  ],
  [
    'variables',
    'model: {default: m, base_url: "${URL}", api_key: "${K}"}',
    `URL=${MINE}\nK=k`,
    {},
    [MINE, 'k'],
  ],
  [
    'an unset variable',
    `model: {default: m, base_url: "${MINE}", api_key: "\${K}"}`,
    '',
    {},
    [MINE, undefined],
  ],
  [
    'a leftover address and key',
    `model: {default: m, provider: anthropic, base_url: "${ROUTER}", api_key: k}`,
    ALL,
    {},
    [CLAUDE, 'an'],
  ],
  [
    'a leftover under a local provider',
    `model: {default: m, provider: lmstudio, base_url: "${ROUTER}"}`,
    ALL,
    {},
    ['http://127.0.0.1:1234/v1', 'lm'],
  ],
  [
    '--provider',
    `model: {default: m, base_url: "${MINE}", api_key: k}`,
    ALL,
    { provider: 'openai' },
    [OPENAI, 'oa'],
  ],
  [
    '--provider over auto',
    'model: {default: m, api_key: k, default_headers: {X-Key: h}}',
    ALL,
    { provider: 'openai' },
    [OPENAI, 'oa'],
  ],
  [
    '--base-url',
    'model: {default: m, provider: openai, api_key: k, default_headers: {X-Key: h}}',
    ALL,
    { baseUrl: MINE },
    [MINE, undefined],
  ],
  [
    '--base-url with --provider',
    'model: m',
    ALL,
    { baseUrl: MINE, provider: 'anthropic' },
    [MINE, undefined],
  ],
  [
    '--base-url at a provider’s own host',
    'model: {default: m, provider: openrouter, api_key: k}',
    ALL,
    { baseUrl: OPENAI },
    [OPENAI, 'oa'],
  ],
  ['key_env', `model: {default: m, base_url: "${MINE}", key_env: BOX}`, 'BOX=b', {}, [MINE, 'b']],
  [
    'key_env before the usual variable',
    'model: {default: m, provider: openai, key_env: BOX}',
    `${ALL}BOX=b`,
    {},
    [OPENAI, 'b'],
  ],
  [
    'key_env at another provider',
    `model: {default: m, base_url: "${MINE}", key_env: BOX}`,
    `${ALL}BOX=b`,
    { provider: 'openai' },
    [OPENAI, 'oa'],
  ],
  ...[
    ['https://api.groq.com/openai/v1', 'g'],
    ['https://api.mistral.ai/v1', 'm'],
    ['https://api.groq.com.evil.test/v1', undefined],
    ['https://rented.groq.com/v1', undefined],
    ['http://api.groq.com/v1', undefined],
    ['https://api.openai.test/v1', undefined],
  ].map(([url, key]) => [
    `the vendor’s key at ${url}`,
    `model: {default: m, provider: custom, base_url: "${url}"}`,
    `${ALL}GROQ_API_KEY=g\nMISTRAL_API_KEY=m`,
    {},
    [url, key],
  ]),
  [
    'a look-alike host',
    'model: m',
    ALL,
    { baseUrl: 'https://api.openai.com.test/v1' },
    ['https://api.openai.com.test/v1', undefined],
  ],
  [
    'a hosted name without TLS',
    'model: m',
    ALL,
    { baseUrl: 'http://api.openai.com/v1' },
    ['http://api.openai.com/v1', undefined],
  ],
])('%s', async (_, config, dotenv, overrides, expected) => {
  const { baseUrl, key, model, headers } = resolveEndpoint(await settingsOf(config, dotenv), overrides)
  expect([baseUrl, key?.value, model, headers]).toEqual([...expected, 'm', {}])
})

test('.env goes over the environment, which fills its gaps', async () => {
  const settings = await settingsOf('model: m', 'OPENAI_API_KEY=file', {
    OPENAI_API_KEY: 'shell',
    ANTHROPIC_API_KEY: 'shell',
  })
  expect(resolveEndpoint(settings).key.value).toBe('file')
  expect(resolveEndpoint(settings, { provider: 'anthropic' })).toMatchObject({
    protocol: 'anthropic',
    key: { value: 'shell' },
  })
})

test.each([
  ['', '', 'noModel'],
  ['', ALL, 'modelUnnamed'],
  ['model: {default: m, provider: openai}', '', 'keyMissing'],
  ['model: m', 'OPENAI_API_KEY=hunter2…', 'keyMalformed'],
  ['model: {default: m, provider: nous}', ALL, 'providerNeedsSignIn'],
  ['model: {default: m, provider: chatgpt}', ALL, 'signInMissing'],
  ['model: {default: m, provider: "custom:gone"}', ALL, 'providerUnsupported'],
  ['model: {default: m, provider: openai, api_mode: codex_app_server}', ALL, 'apiModeUnsupported'],
  ['model: {default: m, provider: custom}', ALL, 'urlMissing'],
  ['model: {default: m, base_url: "http://me:hunter2@box.test"}', '', 'urlInvalid'],
  ['model: {default: m, base_url: "me:hunter2@box.test"}', '', 'urlInvalid'],
  ['model: {default: m, base_url: "http://box.test/v1?key=hunter2"}', '', 'urlInvalid'],
  ['model: [', ALL, 'configSyntax'],
])('%j with %j is refused as %s, quoting no secret', async (config, dotenv, code) => {
  await expect(settingsOf(config, dotenv).then((settings) => usableEndpoint(settings))).rejects.toMatchObject(
    { problem: { code }, message: expect.not.stringContaining('hunter2') },
  )
})
