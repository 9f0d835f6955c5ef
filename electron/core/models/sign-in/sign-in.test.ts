import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { openProfile } from '#core/config/profiles.ts'
import { loadSettings } from '#core/config/settings.ts'
import { chatHome } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { CERTIFICATE, startNetwork } from '#testing/network.ts'
import { projectDir } from '#testing/scratch.ts'
import { startSignInServer } from '#testing/sign-in-server.ts'
import { resolveEndpoint } from '../endpoint.ts'
import { offeredModels } from '../providers.ts'
import { saveModel } from '../setup.ts'
import { signIn, signOut } from './sign-in.ts'

const STORE = 'talaria/sign-ins.json'
const HERMES = 'model:\n  provider: openai-codex\n  default: gpt-5.4\n'
const HERMES_TOKENS =
  '{"providers":{"openai-codex":{"tokens":{"access_token":"hermes-a","refresh_token":"hermes-r"}}}}'

async function signInHome(files = {}) {
  const home = await chatHome({ 'config.yaml': HERMES, 'auth.json': HERMES_TOKENS, ...files })
  const service = await startSignInServer()
  const network = await startNetwork(home.model.url, service.url)
  onTestFinished(() => (network.close(), service.close()))
  Object.assign(home.env, { HTTPS_PROXY: network.proxy, SSL_CERT_FILE: CERTIFICATE })
  const browser = { signal: new AbortController().signal, open: (url) => void service.browse(url) }
  async function use(provider, model) {
    await signIn(home.profile, provider, browser)
    await saveModel(home.profile, { provider, baseUrl: '', model, key: '' })
  }
  return { ...home, service, browser, use }
}

test.each([
  ['chatgpt', 'gpt-6-sol', /^Bearer chatgpt-access/, false],
  ['chatgpt', 'unlisted', /^Bearer chatgpt-access/, false],
  ['openrouter', 'anthropic/claude-sonnet-5.5', /^Bearer sk-or-v1-/, true],
])(
  '%s: a sign-in runs %s with tools, and leaves Hermes its own',
  async (provider, model, bearer, isPriced) => {
    const home = await signInHome({ '.env': 'OPENAI_API_KEY=billed\nOPENROUTER_API_KEY=stale' })
    await home.use(provider, model)
    home.model.reply({ reasoning: 'Hm.', calls: [remember('A')] })
    const { status, usage } = await home.say('Go')
    expect([status, home.read('memories/MEMORY.md'), usage.cost > 0]).toEqual(['done', 'A', isPriced])
    expect(home.model.requests.map(({ headers }) => headers.authorization)).toEqual(
      Array(2).fill(expect.stringMatching(bearer)),
    )
    expect(await offeredModels(home.profile, provider)).toContain('scripted')
    expect(home.read('config.yaml')).toContain(`${HERMES}talaria:`)
    expect([home.read('auth.json'), statSync(home.path(STORE)).mode & 0o777, home.service.refusals]).toEqual([
      HERMES_TOKENS,
      0o600,
      [],
    ])
  },
)

test('ChatGPT registers once, under our own name; signing out revokes, and then no API key is billed', async () => {
  const home = await signInHome({ '.env': 'OPENAI_API_KEY=billed' })
  await home.use('chatgpt', 'gpt-6-sol')
  expect((await signOut(home.profile, 'chatgpt')).code).toBe('signedOut')
  expect([home.service.revoked.length, /token/i.test(home.read(STORE))]).toEqual([1, false])
  await expect(home.say('Go')).rejects.toMatchObject({ problem: { code: 'signInMissing' } })
  await signIn(home.profile, 'openai', home.browser)
  const [first, second] = home.service.authorizations
  expect(first).toMatchObject({ client_id: 'dynamic_agent_client', agent_name_hint: 'Talaria' })
  expect(second).toMatchObject({
    client_id: expect.stringMatching(/^oaiapp_/),
    ext_agent_host_id: first.ext_agent_host_id,
  })
})

test('three processes that find the token spent renew it once', async () => {
  const home = await signInHome()
  home.service.expiresIn = 1
  await home.use('chatgpt', 'gpt-6-sol')
  home.service.expiresIn = 3600
  const runs = await Promise.all([1, 2, 3].map(() => home.cli(['chat', '-Q', '-q', 'Go'])))
  expect([runs.map(({ code }) => code), home.service.refreshes.length, home.service.refusals]).toEqual([
    [0, 0, 0],
    1,
    [],
  ])
})

test('a rejected token is renewed; a service that is down loses nothing; a revoked grant says to sign in', async () => {
  const home = await signInHome({ 'config.yaml': 'agent: {api_max_retries: 1}' })
  await home.use('chatgpt', 'gpt-6-sol')
  home.model.reply({ status: 401 })
  expect([(await home.say('Go')).status, home.service.refreshes.length]).toEqual(['done', 1])

  const stored = home.read(STORE)
  home.service.down = true
  home.model.reply({ status: 401 })
  expect([(await home.say('Go')).problem.code, home.read(STORE)]).toEqual(['unreachable', stored])

  home.service.down = false
  await signOut(home.profile, 'chatgpt')
  home.write({ [STORE]: stored })
  home.model.reply({ status: 401 })
  expect((await home.say('Go')).problem).toMatchObject({
    code: 'signInExpired',
    fix: expect.stringContaining('model login chatgpt'),
  })
})

test.each([
  ['chatgpt', { deny: true }, 'signInDeclined'],
  ['openrouter', { deny: true }, 'signInDeclined'],
  ['chatgpt', { scope: 'openid profile email offline_access' }, 'planNotShared'],
  ['chatgpt', { down: true }, 'signInFailed'],
  ['openrouter', { down: true }, 'signInFailed'],
])('%s with %j fails as %s, and keeps the sign-in before it', async (provider, trouble, code) => {
  const home = await signInHome()
  await signIn(home.profile, provider, home.browser)
  const stored = home.read(STORE)
  Object.assign(home.service, trouble)
  await expect(signIn(home.profile, provider, home.browser)).rejects.toMatchObject({ problem: { code } })
  expect(home.read(STORE)).toBe(stored)
})

test('a stray visit does not end a sign-in, and cancelling closes its port', async () => {
  const home = await signInHome()
  const stop = new AbortController()
  let callback
  async function open(url) {
    callback = new URL(url).searchParams.get('redirect_uri')
    expect((await fetch(`${callback}?code=x&state=guess`)).status).toBe(404)
    stop.abort()
  }
  await expect(signIn(home.profile, 'chatgpt', { signal: stop.signal, open })).rejects.toMatchObject({
    problem: { code: 'signInStopped' },
  })
  await expect(fetch(callback)).rejects.toThrow('fetch failed')
})

test('tokens are keys: not for the agent, another address, another profile, a clone or an export; a rename keeps them', async () => {
  const home = await signInHome()
  await home.use('openrouter', 'some/model')
  const { token } = JSON.parse(home.read(STORE)).openrouter
  expect((await home.call('read_file', { path: home.path(STORE) })).success).toBe(false)
  const settings = await loadSettings(home.profile)
  expect(resolveEndpoint(settings, { provider: 'openrouter', baseUrl: home.model.url }).key).toBeUndefined()

  await home.cli(['profile', 'create', 'copy', '--clone'])
  expect(home.has(`profiles/copy/${STORE}`)).toBe(false)
  await signIn(await openProfile(home.host, 'copy'), 'openrouter', home.browser)
  const own = JSON.parse(home.read(`profiles/copy/${STORE}`)).openrouter.token
  await home.cli(['profile', 'rename', 'copy', 'work'])
  await home.cli(['-p', 'work', 'chat', '-q', 'Go'])
  expect([home.model.requests.at(-1).headers.authorization, own === token]).toEqual([`Bearer ${own}`, false])
  expect((await home.cli(['profile', 'export', 'work', '-o', home.path('work.tar.gz')])).code).toBe(0)
  expect(gunzipSync(Buffer.from(home.snapshot()['work.tar.gz'], 'latin1')).toString()).not.toMatch(
    /sign-ins|sk-or-v1/,
  )
})

test('a damaged store is a warning, and signing in mends it', async () => {
  const home = await signInHome({ [STORE]: '{"chatgpt": ' })
  expect((await loadSettings(home.profile)).warnings).toMatchObject([{ code: 'signInsDamaged' }])
  await expect(signOut(home.profile, 'chatgpt')).rejects.toThrow('is damaged')
  await home.use('chatgpt', 'gpt-6-sol')
  expect(await home.say('Go')).toMatchObject({ status: 'done', warnings: [] })
})

test.each(['the browser comes back', 'its address is pasted'])(
  'model login ends when %s; then use, and logout',
  async (how) => {
    const home = await signInHome()
    const child = spawn(
      process.execPath,
      [join(projectDir, 'bin', 'talaria.js'), 'model', 'login', 'chatgpt', '--no-browser'],
      { env: home.env },
    )
    let said = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (said += chunk))
    await expect.poll(() => said).toContain('paste here')
    const page = new URL(/https:\S+/.exec(said)[0])
    const answer = await fetch(home.service.url + page.pathname + page.search, { redirect: 'manual' })
    const callback = answer.headers.get('location')
    if (how.includes('pasted')) child.stdin.write(`${callback}\n`)
    const shown = how.includes('pasted') ? '' : await (await fetch(callback)).text()
    expect(shown.includes('go back to Talaria')).toBe(!how.includes('pasted'))
    expect(await once(child, 'close')).toEqual([0, null])
    expect(said).toMatch(/Signed in with ChatGPT as \S+@[^]*scripted[^]*model use NAME --provider chatgpt/)

    expect((await home.cli(['model', 'use', 'gpt-6-sol', '--provider', 'chatgpt'])).code).toBe(0)
    expect((await home.cli(['chat', '-Q', '-q', 'Go'])).stdout).toBe('OK\n')
    expect((await home.cli(['model', 'logout', 'chatgpt'], { env: { TALARIA_AGENT: '1' } })).code).not.toBe(0)
    expect((await home.cli(['model', 'logout', 'chatgpt'])).stdout).toBe('Signed out of ChatGPT.\n')
    expect((await home.cli(['model', 'login', 'anthropic'])).stderr).toContain('openrouter or chatgpt')
  },
)

test('config set says when a sign-in, or its model, stands in the way', async () => {
  const home = await signInHome()
  await home.use('openrouter', 'some/model')
  const said = async (...args) => (await home.cli(['config', 'set', ...args])).stderr
  expect(await said('model.default', 'other')).toContain('config unset talaria.model')
  expect(await said('OPENROUTER_API_KEY', 'k')).toContain('model logout openrouter')
})
