import { join } from 'node:path'
import { expect, test } from 'vitest'
import { profileAt } from '#core/config/profile-folder.ts'
import { cloneProfile } from '#core/features/profiles/clone.ts'
import { exportProfile } from '#core/features/profiles/export.ts'
import { importProfile } from '#core/features/profiles/import.ts'
import { renameProfile } from '#core/features/profiles/move.ts'
import { writablePath } from '#core/permissions/guard.ts'
import { destinationId, HOSTED_AT } from '#shared/external-memory/types.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { closing, mem0Home } from '#testing/recall-home.ts'
import { startMem0 } from '#testing/recall-servers.ts'
import { agree, termsOf, turnOff } from './setup.ts'
import { externalStatus, testConnection } from './status.ts'

/** A home that can send nothing, since its files may name a real provider. */
const offline = (files = {}) => scratchHome(files, { fetch: () => expect.unreachable('a request was made') })

async function setUp(profile, draft) {
  const terms = await termsOf(profile, draft)
  await agree(profile, draft, destinationId(terms.destination))
  return terms
}

test('setting up keeps what the files held, and puts the key in .env', async () => {
  const home = offline({
    'config.yaml': '# mine\nmemory:\n  nudge_interval: 3\n',
    'mem0.json': '\uFEFF{\r\n\t"api_key": "old",\r\n\t"extra": [\r\n\t\t1\r\n\t]\r\n}\r\n',
  })
  const draft = {
    provider: 'mem0',
    address: 'http://MEM0.example:80/api/',
    user: 'ada',
    key: ' new-key\n',
  } as const
  const before = home.snapshot()
  expect((await termsOf(home.profile, draft)).warnings).toMatchObject([{ code: 'recallUnencrypted' }])
  await expect(agree(home.profile, draft, 'mem0 https://other.example')).rejects.toThrow('changed while')
  expect(home.snapshot()).toEqual(before)

  await setUp(home.profile, draft)
  expect(home.read('mem0.json')).toBe(
    '\uFEFF{\r\n\t"extra": [\r\n\t\t1\r\n\t],\r\n\t"user_id": "ada",\r\n\t"host": "http://mem0.example/api"\r\n}\r\n',
  )
  expect(home.read('.env')).toBe('MEM0_API_KEY=new-key\n')
  expect(home.read('config.yaml')).toContain('# mine\nmemory:\n  nudge_interval: 3\n  provider: mem0\n')
  const status = await externalStatus(home.profile)
  expect(status).toMatchObject({ state: 'on', keySource: 'MEM0_API_KEY' })
  expect(JSON.stringify(status) + home.read('config.yaml')).not.toContain('new-key')
})

test('an address changed by hand stops everything, and asks again without the key', async () => {
  const { home, mem0 } = await mem0Home()
  const other = await closing(startMem0())
  await setUp(home.profile, { provider: 'mem0' })
  await home.talk('For the first')
  home.write(other.files)
  expect(await home.status()).toMatchObject({ state: 'needs-consent', problem: { code: 'recallMoved' } })
  expect((await home.talk('Meanwhile')).warned).toEqual(['recallUnused'])
  await expect(home.deliver()).rejects.toThrow('Nothing goes to either')
  await expect(testConnection(home.profile)).rejects.toThrow('Nothing goes to either')
  expect([other.requests, mem0.turns()]).toEqual([[], []])
  expect((await termsOf(home.profile, { provider: 'mem0' })).warnings).toMatchObject([
    { code: 'recallKeyElsewhere' },
  ])
})

test('a new address gets neither the old key nor what was queued', async () => {
  const { home, mem0 } = await mem0Home()
  const other = await closing(startMem0())
  await home.talk('For the first')
  const { warnings } = await setUp(home.profile, { provider: 'mem0', address: other.url })
  expect(warnings).toMatchObject([{ code: 'recallKeyElsewhere', params: { address: mem0.url } }])
  await home.talk('For the second')
  await home.deliver()
  expect(other.turns().map(([text]) => text)).toEqual(['For the second'])
  expect(other.heard()).not.toContain('m0-test-key')

  await setUp(home.profile, { provider: 'mem0', address: mem0.url })
  await testConnection(home.profile)
  expect(await home.deliver()).toMatchObject({ unsent: 0 })
  expect(mem0.turns()).toEqual([])
})

test('a new key for the same address keeps what was queued', async () => {
  const { home, mem0 } = await mem0Home({ files: { '.env': 'MEM0_API_KEY=expired\n' } })
  await home.talk('Waiting')
  expect((await home.deliver())?.lastError?.problem.code).toBe('recallKeyRefused')
  await setUp(home.profile, { provider: 'mem0', key: 'm0-test-key' })
  await home.deliver()
  expect(mem0.turns()).toHaveLength(1)
})

test('off drops what is unsent, leaves the rest, and goes on saying how to delete', async () => {
  const { home, mem0 } = await mem0Home({ files: { 'memories/MEMORY.md': 'Stays' } })
  await setUp(home.profile, { provider: 'mem0' })
  await home.talk('Unsent')
  const { 'config.yaml': _, ...files } = home.snapshot()
  expect(await turnOff(home.profile)).toBe(1)
  expect(home.snapshot()).toMatchObject(files)
  expect(await home.status()).toMatchObject({
    state: 'off',
    deletion: [{ message: expect.stringContaining(`DELETE ${mem0.url}/memories?user_id=hermes-user`) }],
  })
  const empty = offline()
  await turnOff(empty.profile)
  expect(empty.snapshot()).toEqual({})
})

test('Honcho is read from the shared file, which an edit copies and leaves alone', async () => {
  const shared = JSON.stringify({
    apiKey: 'hch-shared',
    peerName: 'Ada L.',
    hosts: { 'hermes.work': { workspace: 'office', recallMode: 'hybrid', saveMessages: false } },
  })
  const home = offline({ '../user/.honcho/config.json': shared, 'profiles/work/config.yaml': '' })
  const work = profileAt(home.host, 'work')
  const { destination, sent } = await setUp(work, { provider: 'honcho' })
  expect(destination).toEqual({
    provider: 'honcho',
    address: HOSTED_AT.honcho,
    workspace: 'office',
    user: 'Ada-L-',
    agent: 'hermes_work',
  })
  expect(sent.map(({ code }) => code)).not.toContain('recallSendsTurns')
  expect(home.has('profiles/work/honcho.json')).toBe(false)

  await setUp(work, {
    provider: 'honcho',
    address: 'https://honcho.example/v3/',
    user: 'ada',
    key: 'hch-own',
  })
  expect(JSON.parse(home.read('profiles/work/honcho.json'))).toMatchObject({
    baseUrl: 'https://honcho.example',
    hosts: { 'hermes.work': { recallMode: 'hybrid', peerName: 'ada' } },
  })
  expect(home.read('../user/.honcho/config.json')).toBe(shared)
  expect(await externalStatus(work)).toMatchObject({ state: 'on', keySource: 'HONCHO_API_KEY' })
})

test.each([
  ['hindsight', {}, 'recallHermesOnly'],
  ['mem0', { 'mem0.json': '{"mode": "oss"}' }, 'recallOssMode'],
  ['mem0', { 'mem0.json': '{"api_key": secret}' }, 'recallFileBroken'],
  ['mem0', { 'mem0.json': '{"api_key": "secret' }, 'recallFileSyntax'],
  ['honcho', { 'honcho.json': '{\n  "apiKey": "secret",\n}' }, 'recallFileSyntax'],
  ['mem0', { '.env': 'MEM0_HOST=https://me:secret@host.example' }, 'recallAddress'],
  ['mem0', {}, 'recallNeedsKey'],
  [
    'honcho',
    { 'honcho.json': '{"hosts": {"hermes": {"apiKey": "hch-at-secret", "oauth": {}}}}' },
    'recallOAuth',
  ],
  ['honcho', { 'honcho.json': '{"apiKey": "secret", "enabled": false}' }, 'recallDisabled'],
])('%s with %o is named as unusable', async (provider, files, code) => {
  const status = await externalStatus(
    offline({ 'config.yaml': `memory: {provider: ${provider}}`, ...files }).profile,
  )
  expect(status).toMatchObject({ state: 'unusable', problem: { code } })
  expect(JSON.stringify(status)).not.toContain('secret')
})

test.each([
  [{ provider: 'mem0', address: 'localhost:8888' }, 'must start with'],
  [{ provider: 'mem0', address: '', key: 'k' }, 'MEM0_HOST names another'],
  [{ provider: 'mem0', key: '${OPENAI_API_KEY}' }, 'characters that no key has'],
  [{ provider: 'mem0', key: '\n' }, 'key is empty'],
  [{ provider: 'honcho', key: 'k', user: 'a/b' }, 'does not take'],
])('%o is refused, and nothing is written', async (draft, message) => {
  const home = offline({ '.env': 'MEM0_HOST=https://own.example\n' })
  await expect(setUp(home.profile, draft)).rejects.toThrow(message)
  expect(home.list('')).toEqual(['.env'])
})

test('consent goes with neither a clone nor an archive, and the agent cannot edit the files', async () => {
  const { home, mem0 } = await mem0Home()
  const clone = await cloneProfile(home.profile, 'copy')
  expect((await externalStatus(clone)).state).toBe('needs-consent')
  home.write({ 'profiles/copy/config.yaml': mem0.agreed() })
  const archive = join(home.base, 'copy.tar.gz')
  await exportProfile(clone, archive)
  expect((await externalStatus((await importProfile(home.host, archive, 'guest')).profile)).state).toBe(
    'needs-consent',
  )
  for (const name of ['mem0.json', 'honcho.json'])
    await expect(writablePath(home.profile, home.path(name))).rejects.toMatchObject({
      problem: { code: 'fileHoldsKeys' },
    })
})

test('a rename that moves the workspace asks again', async () => {
  const home = offline({
    'profiles/work/config.yaml': '',
    'profiles/work/honcho.json': '{"apiKey": "hch-own"}',
  })
  const work = profileAt(home.host, 'work')
  await setUp(work, { provider: 'honcho' })
  const job = await renameProfile(work, 'job')
  expect(await externalStatus(job)).toMatchObject({
    state: 'needs-consent',
    problem: { code: 'recallRenamed', params: { owner: 'hermes_job / user' } },
  })
  await setUp(job, { provider: 'honcho' })
  expect((await externalStatus(job)).state).toBe('on')
})

test('another user name gets nothing that was queued for the first', async () => {
  const { home, mem0 } = await mem0Home()
  await setUp(home.profile, { provider: 'mem0' })
  await home.talk('For the first')
  await setUp(home.profile, { provider: 'mem0', user: 'ada' })
  await home.deliver()
  expect(mem0.turns()).toEqual([])
})
