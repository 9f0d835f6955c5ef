import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { scratchHome, scriptedModel } from '#testing/fixtures.ts'
import { resolveEndpoint } from './endpoint.ts'
import { listModels, saveModel, testModel } from './setup.ts'
import { modelStatus } from './status.ts'

const MINE = 'http://box.test/v1'
const OPENAI = 'https://api.openai.com/v1'
const draft = (provider, baseUrl = '', key = '') => ({ provider, baseUrl, model: 'm', key })

async function saved({ profile }) {
  const { baseUrl, key, model } = resolveEndpoint(await loadSettings(profile))
  return [baseUrl, key?.value, model]
}

test.each([
  ['custom', 'authorization', 'Bearer typed'],
  ['anthropic', 'x-api-key', 'typed'],
  ['gemini', 'x-goog-api-key', 'typed'],
  ['minimax', 'authorization', 'Bearer typed'],
])('%s: listing and testing use the typed key and save nothing', async (provider, header, value) => {
  const [home, model] = [scratchHome(), await scriptedModel()]
  expect(await listModels(home.profile, draft(provider, model.url, 'typed'))).toEqual([
    'scripted',
    'scripted-large',
  ])
  expect((await testModel(home.profile, draft(provider, model.url, 'typed'))).ms).toBeGreaterThanOrEqual(0)
  expect([model.listings[0].headers[header], model.requests[0].headers[header]]).toEqual([value, value])
  expect(home.snapshot()).toEqual({})
})

test('a failed test gives the cause', async () => {
  const [{ profile }, model] = [scratchHome(), await scriptedModel()]
  model.reply({ status: 401 })
  await expect(testModel(profile, draft('custom', model.url))).rejects.toMatchObject({
    problem: { code: 'keyWanted' },
  })
  await model.close()
  await expect(listModels(profile, draft('custom', model.url))).rejects.toMatchObject({
    problem: { code: 'unreachable' },
  })
})

test('a stored key is tried at its own address only', async () => {
  const [known, other] = [await scriptedModel(), await scriptedModel()]
  const home = scratchHome({ '.env': `LM_API_KEY=lm\nLM_BASE_URL=${known.url}\n` })
  await testModel(home.profile, draft('lmstudio', known.url))
  await testModel(home.profile, draft('lmstudio', other.url))
  expect([known, other].map(({ requests }) => requests[0].headers.authorization)).toEqual([
    'Bearer lm',
    undefined,
  ])
  await expect(saveModel(home.profile, draft('lmstudio', other.url))).rejects.toMatchObject({
    problem: { code: 'keyForNewAddress' },
  })
})

test('a server that has one provider’s key is not given another’s', async () => {
  const home = scratchHome({
    'config.yaml': `model: {provider: openai, base_url: "${MINE}"}`,
    '.env': 'OPENAI_API_KEY=oa\nANTHROPIC_API_KEY=an\n',
  })
  await expect(saveModel(home.profile, draft('anthropic', MINE))).rejects.toMatchObject({
    problem: { code: 'keyForNewAddress' },
  })
})

test('OpenAI gets its own key, and its own name for the output limit', async () => {
  const model = await scriptedModel()
  const asked = []
  const toLoopback = (url, init) => {
    asked.push(url)
    return fetch(`${model.url}/responses`, init)
  }
  await testModel(
    scratchHome({ '.env': 'OPENAI_API_KEY=oa' }, { fetch: toLoopback }).profile,
    draft('openai'),
  )
  expect(asked).toEqual([`${OPENAI}/responses`])
  expect(model.requests[0]).toMatchObject({
    headers: { authorization: 'Bearer oa' },
    body: { max_output_tokens: 2048 },
  })
  expect(model.requests[0].body).not.toHaveProperty('max_tokens')
})

test('saving keeps comments, moves the old server’s settings, and puts the key in .env', async () => {
  const home = scratchHome({
    'config.yaml': `# mine\nmodel:\n  default: old # keep\n  provider: custom\n  base_url: ${MINE}\n  api_key: old\nother: 1\n`,
  })
  await saveModel(home.profile, draft('openai', '', 'typed'))
  expect(home.read('config.yaml')).toBe(
    '# mine\nmodel:\n  default: m # keep\n  provider: openai-api\nother: 1\n' +
      `providers:\n  saved-box-test:\n    api: ${MINE}\n    default_model: old\n    api_key: old\n`,
  )
  expect(home.read('.env')).toBe('OPENAI_API_KEY=typed\n')
  const status = modelStatus(await loadSettings(home.profile))
  expect(status).toEqual({ provider: 'openai-api', model: 'm', baseUrl: OPENAI, hasKey: true })
})

test.each([
  ['an empty home', {}, draft('ollama', MINE, 'k'), MINE],
  ['a bare model', { 'config.yaml': 'model: old\n' }, draft('openai', '', 'k'), OPENAI],
  ['a bare talaria.model', { 'config.yaml': 'talaria:\n  model: old\n' }, draft('openai', '', 'k'), OPENAI],
  ['a legacy address', { 'config.yaml': `base_url: ${MINE}\n` }, draft('openai', '', 'k'), OPENAI],
  ['a moved provider', { '.env': `OPENAI_BASE_URL=${MINE}\n` }, draft('openai', OPENAI, 'k'), OPENAI],
  ['another provider’s address', {}, draft('anthropic', OPENAI, 'k'), OPENAI],
  [
    'the same server',
    { 'config.yaml': `model:\n  base_url: ${MINE}\n  api_key: k\n` },
    draft('custom', MINE),
    MINE,
  ],
])('what was entered is what is used, over %s', async (_, files, entered, url) => {
  const home = scratchHome(files)
  await saveModel(home.profile, entered)
  expect(await saved(home)).toEqual([url, 'k', 'm'])
})

test('a key for a proxy neither replaces the provider’s own nor goes to the provider', async () => {
  const home = scratchHome({ '.env': 'OPENAI_API_KEY=real\n' })
  await saveModel(home.profile, draft('openai', MINE, 'proxy'))
  expect(await saved(home)).toEqual([MINE, 'proxy', 'm'])
  await saveModel(home.profile, draft('openai'))
  expect(await saved(home)).toEqual([OPENAI, 'real', 'm'])
})

test.each([
  ['model:\n  default: theirs\n  provider: nous\n', ''],
  ['model:\n  default: theirs\n  provider: openai-api\n  api_mode: codex_app_server\n', ''],
  ['model:\n  default: theirs\n  provider: copilot\n', 'GOOGLE_API_KEY=g\n'],
])('Hermes’s own choice is left alone: %j', async (config, dotenv) => {
  const home = scratchHome({ 'config.yaml': config, '.env': dotenv })
  await saveModel(home.profile, draft('custom', 'http://first.test/v1'))
  await saveModel(home.profile, draft('custom', MINE))
  expect(home.read('config.yaml').slice(0, config.length + 8)).toBe(`${config}talaria:`)
  expect(await saved(home)).toEqual([MINE, undefined, 'm'])
})

test('with a broken config.yaml nothing is written, not even the key', async () => {
  const home = scratchHome({ 'config.yaml': 'model: [' })
  await expect(saveModel(home.profile, draft('openai', '', 'k'))).rejects.toMatchObject({
    problem: { code: 'configSyntax' },
  })
  expect(home.snapshot()).toEqual({ 'config.yaml': 'model: [' })
})

const endpointOf = async ({ profile }, provider?: string) =>
  resolveEndpoint(await loadSettings(profile), { provider })

test('`model use --server` says where the old key and headers went, and they serve the old server alone', async () => {
  const ollama = await scriptedModel()
  const home = scratchHome({
    'config.yaml': `model:\n  provider: custom\n  default: big\n  base_url: ${MINE}\n  api_key: only-copy\n  default_headers: {X-Team: "\${TEAM}"}\n  context_length: 9000\n`,
    '.env': `OLLAMA_LOCAL_BASE_URL=${ollama.url}\nTEAM=blue\n`,
  })
  const { stderr } = await home.cli(['model', 'use', 'llama3', '--server', 'ollama'])
  expect(stderr).toContain('(api_key, default_headers, context_length) moved to providers.saved-box-test')
  expect(home.read('config.yaml')).not.toContain('blue')
  const { key, headers, baseUrl } = await endpointOf(home)
  expect([key, headers, baseUrl]).toEqual([undefined, {}, ollama.url])
  expect(await endpointOf(home, 'custom:saved-box-test')).toMatchObject({
    baseUrl: MINE,
    model: 'big',
    key: { value: 'only-copy' },
    headers: { 'X-Team': 'blue' },
    contextLength: 9000,
  })
})

test('the key typed for one server outlasts the key typed for the next', async () => {
  const home = scratchHome()
  await saveModel(home.profile, draft('custom', MINE, 'first'))
  await saveModel(home.profile, draft('custom', 'http://next.test/v1', 'second'))
  expect(await saved(home)).toEqual(['http://next.test/v1', 'second', 'm'])
  await saveModel(home.profile, draft('custom:saved-box-test'))
  expect(await saved(home)).toEqual([MINE, 'first', 'm'])
  expect((await endpointOf(home, 'custom:saved-next-test')).key?.value).toBe('second')
})
