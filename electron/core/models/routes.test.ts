// Hosted providers at their real addresses, each against a server that refuses what it refuses.
import { expect, onTestFinished, test, vi } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { ALL_PROTOCOLS, chatHome, hostedHome } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { resolveEndpoint } from './endpoint.ts'
import { listModels, testModel } from './setup.ts'

const AZURE = 'https://mine.openai.azure.com'
const BEARER = { authorization: 'Bearer k' }

test.each([
  [
    { provider: 'openai', default: 'gpt-6-sol' },
    'OPENAI_API_KEY=k',
    'https://api.openai.com/v1/responses',
    BEARER,
  ],
  [
    { provider: 'openai', default: 'gpt-5.6-sol', api_mode: 'chat_completions' },
    'OPENAI_API_KEY=k',
    'https://api.openai.com/v1/responses',
    BEARER,
  ],
  [
    { provider: 'openai', default: 'gpt-4o', api_mode: 'chat_completions' },
    'OPENAI_API_KEY=k',
    'https://api.openai.com/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'openai', default: 'gpt-4o' },
    'OPENAI_API_KEY=k\nOPENAI_BASE_URL=https://gate.test/v1',
    'https://gate.test/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'openai', default: 'gpt-6-sol' },
    'OPENAI_API_KEY=k\nOPENAI_BASE_URL=https://gate.test/v1',
    'https://gate.test/v1/responses',
    BEARER,
  ],
  [
    { provider: 'xai', default: 'grok-4.7', api_mode: 'codex_responses' },
    'XAI_API_KEY=k',
    'https://api.x.ai/v1/responses',
    BEARER,
  ],
  [
    { provider: 'anthropic', default: 'claude-opus-5-5' },
    'ANTHROPIC_API_KEY=k',
    'https://api.anthropic.com/v1/messages',
    { 'x-api-key': 'k' },
  ],
  [
    { provider: 'google', default: 'google/gemini-3.1-pro-preview' },
    'GEMINI_API_KEY=k',
    'https://generativelanguage.googleapis.com/v1beta/models/gemini-3.1-pro-preview:streamGenerateContent',
    { 'x-goog-api-key': 'k' },
  ],
  [
    { provider: 'openrouter', default: 'anthropic/claude-sonnet-5.5' },
    'OPENROUTER_API_KEY=k',
    'https://openrouter.ai/api/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'deepseek', default: 'deepseek-v4-pro' },
    'DEEPSEEK_API_KEY=k',
    'https://api.deepseek.com/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'zai', default: 'glm-5.4' },
    'GLM_API_KEY=k',
    'https://api.z.ai/api/paas/v4/chat/completions',
    BEARER,
  ],
  [
    { provider: 'kimi', default: 'kimi-k3' },
    'KIMI_API_KEY=k',
    'https://api.moonshot.ai/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'kimi', default: 'kimi-for-coding' },
    'KIMI_API_KEY=sk-kimi-k',
    'https://api.kimi.com/coding/v1/chat/completions',
    { authorization: 'Bearer sk-kimi-k' },
  ],
  [
    { provider: 'opencode-go', default: 'mimo-v2.6-pro' },
    'OPENCODE_GO_API_KEY=k',
    'https://opencode.ai/inference/go/openai/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'opencode-go', default: 'qwen4-max', api_mode: 'chat_completions' },
    'OPENCODE_GO_API_KEY=k',
    'https://opencode.ai/inference/go/anthropic/v1/messages',
    { 'x-api-key': 'k' },
  ],
  [
    { provider: 'opencode-go', default: 'unlisted' },
    'OPENCODE_GO_API_KEY=k',
    'https://opencode.ai/zen/go/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'azure', default: 'gpt-5', base_url: AZURE, api_mode: 'chat_completions', max_tokens: 900 },
    'AZURE_FOUNDRY_API_KEY=k',
    `${AZURE}/openai/v1/responses`,
    { 'api-key': 'k' },
  ],
  [
    { provider: 'azure', default: 'llama', base_url: `${AZURE}/openai/v1` },
    'AZURE_FOUNDRY_API_KEY=k',
    `${AZURE}/openai/v1/chat/completions`,
    BEARER,
  ],
  [
    { provider: 'custom', default: 'mistral-medium-latest', base_url: 'https://api.mistral.ai/v1' },
    'MISTRAL_API_KEY=k',
    'https://api.mistral.ai/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'custom', default: 'openai/gpt-oss-20b', base_url: 'https://api.groq.com/openai/v1' },
    'GROQ_API_KEY=k',
    'https://api.groq.com/openai/v1/chat/completions',
    BEARER,
  ],
  [
    { provider: 'vertex', default: 'google/gemini-4-neon' },
    'GOOGLE_CLOUD_API_KEY=k',
    'https://aiplatform.googleapis.com/v1/publishers/google/models/gemini-4-neon:streamGenerateContent',
    { 'x-goog-api-key': 'k' },
  ],
])('%j works with tools, and after a stop during one', async (block, dotenv, url, auth) => {
  const home = await hostedHome(block, dotenv)
  home.model.reply(
    { reasoning: 'Hm.', calls: [remember('A')] },
    { text: 'Saved.' },
    { reasoning: 'So.', calls: [remember('B')] },
  )
  const { id: resume, text, session } = await home.say('Go')
  const stop = new AbortController()
  await home.say('More', {
    resume,
    signal: stop.signal,
    onEvent: ({ type }) => type === 'tool-start' && stop.abort(),
  })
  expect([text, (await home.say('And now?', { resume })).status]).toEqual(['Saved.', 'done'])
  expect(
    new Set(home.asked.map((asked) => asked.split('?')[0]).filter((asked) => !asked.endsWith('/models'))),
  ).toEqual(new Set([url]))
  for (const request of home.model.requests) {
    expect(request).toMatchObject({
      system: session.prefix.system,
      headers: { ...auth, 'user-agent': 'Talaria' },
    })
    expect(JSON.stringify(request.headers)).not.toContain('withheld')
  }
})

test('Kimi’s coding plan, as Hermes saves it, has room for a long reply', async () => {
  const home = await hostedHome(
    { provider: 'kimi', default: 'kimi-for-coding', base_url: 'https://api.kimi.com/coding' },
    'KIMI_API_KEY=sk-kimi-k',
  )
  await home.say('Go')
  expect(home.model.requests[0]).toMatchObject({ protocol: 'anthropic', body: { max_tokens: 32_768 } })
})

test('current Claude is sent our tools and no others, whole, and with a token that poses as no other client', async () => {
  const home = await hostedHome(
    { provider: 'anthropic', default: 'claude-opus-5-5' },
    'ANTHROPIC_TOKEN=sk-ant-oat01-x',
  )
  const { id: resume, session } = await home.say('Go')
  await home.say('More', { resume })
  const { body, headers, raw } = home.model.requests[1]
  expect(body.tools.map(({ name }) => name)).toEqual(session.prefix.tools.map(({ name }) => name))
  expect(Object.keys(body).toSorted()).toEqual([
    'max_tokens',
    'messages',
    'model',
    'stream',
    'system',
    'tools',
  ])
  expect(body.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user'])
  expect(headers.authorization).toBe('Bearer sk-ant-oat01-x')
  expect(raw + JSON.stringify(headers)).not.toMatch(/claude.(code|cli)/i)
})

test.each(ALL_PROTOCOLS)(
  '%s: nothing of the process’s environment reaches a server without a key',
  async (protocol) => {
    onTestFinished(() => vi.unstubAllEnvs())
    for (const name of [
      'OPENAI_API_KEY',
      'OPENAI_ORG_ID',
      'OPENAI_PROJECT_ID',
      'ANTHROPIC_API_KEY',
      'ANTHROPIC_AUTH_TOKEN',
      'GEMINI_API_KEY',
    ])
      vi.stubEnv(name, 'leaked')
    for (const name of ['OPENAI_CUSTOM_HEADERS', 'ANTHROPIC_CUSTOM_HEADERS'])
      vi.stubEnv(name, 'X-Gate: leaked\nAuthorization: leaked')
    const home = await chatHome({}, { protocol })
    expect((await home.say('Go')).status).toBe('done')
    expect(JSON.stringify(home.model.requests[0].headers)).not.toMatch(
      /leaked|withheld|authorization|api-key/,
    )
  },
)

test.each([
  [
    'AWS_ACCESS_KEY_ID=AKIDMINE\nAWS_SECRET_ACCESS_KEY=secret',
    /^AWS4-HMAC-SHA256 Credential=AKIDMINE\/\d+\/eu-west-3\/bedrock/,
  ],
  ['AWS_BEARER_TOKEN_BEDROCK=mine', /^Bearer mine$/],
])(
  'Bedrock runs tools with the profile’s own credentials, region and guardrail: %j',
  async (dotenv, authorization) => {
    const config =
      'bedrock: {region: eu-west-3, guardrail: {guardrail_identifier: g, guardrail_version: 2}}\n'
    const home = await chatHome({ '.env': dotenv }, { protocol: 'bedrock', config })
    home.model.reply(
      { calls: [remember('A')] },
      { text: 'Saved.' },
      { status: 403, text: 'No access to this model' },
    )
    const { id: resume, text } = await home.say('Go')
    expect([text, home.read('memories/MEMORY.md')]).toEqual(['Saved.', 'A'])
    expect(home.model.requests[0]).toMatchObject({
      headers: { authorization: expect.stringMatching(authorization) },
      body: { guardrailConfig: { guardrailIdentifier: 'g', guardrailVersion: '2' } },
    })
    expect((await home.say('More', { resume })).problem).toMatchObject({
      code: 'accessDenied',
      message: expect.stringContaining('No access'),
    })
  },
)

test('a cloud has its regional address and its list, and its credentials go to no address from a flag', async () => {
  const home = await chatHome({
    'config.yaml': 'model: {provider: aws, default: m}\nvertex: {region: europe-west4}',
    '.env': 'AWS_REGION=eu-west-3',
  })
  const settings = await loadSettings(home.profile)
  expect([
    resolveEndpoint(settings).baseUrl,
    resolveEndpoint(settings, { provider: 'vertex' }).baseUrl,
  ]).toEqual([
    'https://bedrock-runtime.eu-west-3.amazonaws.com',
    'https://europe-west4-aiplatform.googleapis.com',
  ])
  for (const provider of ['bedrock', 'vertex'])
    expect(() => resolveEndpoint(settings, { provider, baseUrl: home.model.url })).toThrow('are not sent to')
  const draft = { provider: 'bedrock', baseUrl: '', model: '', key: '' }
  expect(await listModels(home.profile, draft)).toContainEqual(expect.stringContaining('anthropic.claude'))
})

test('the connection test asks for a tool call, and says whether one came', async () => {
  const home = await chatHome()
  const draft = { provider: 'custom', baseUrl: home.model.url, model: 'scripted', key: '' }
  home.model.reply({ calls: [{ name: 'echo', input: { word: 'OK' } }] })
  expect(await testModel(home.profile, draft)).toMatchObject({ calledTool: true })
  expect(await testModel(home.profile, draft)).toMatchObject({ calledTool: false })
  await expect(testModel(home.profile, { ...draft, model: 'gpt-6-sol' })).rejects.toThrow('/v1/responses')
  expect(home.model.refusals.splice(0)).toHaveLength(1)
})
