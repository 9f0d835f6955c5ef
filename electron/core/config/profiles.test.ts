import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProfile } from '#core/features/profiles/create.ts'
import { resolveEndpoint } from '#core/models/endpoint.ts'
import { add, asUser, codeOf, MEMORY } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { locateHome } from './locate.ts'
import { listProfiles, makeActive, openProfile, otherHomeNotice, startingProfile } from './profiles.ts'
import { loadSettings } from './settings.ts'

test.each([
  ['linux', {}, { root: '/home/me/.hermes' }],
  ['darwin', { HERMES_HOME: '  ' }, { root: '/home/me/.hermes' }],
  ['linux', { HERMES_HOME: ' ~/$X/ ', X: 'h' }, { root: '/home/me/h' }],
  ['linux', { HERMES_HOME: '/h/profiles/work/' }, { root: '/h', namedProfile: 'work' }],
  ['win32', {}, { root: 'C:\\Users\\김 민수\\AppData\\Local\\hermes' }],
  ['win32', { LOCALAPPDATA: 'D:\\김 민수' }, { root: 'D:\\김 민수\\hermes' }],
  ['win32', { HERMES_HOME: '%D%\\profiles\\work', D: 'D:\\h' }, { root: 'D:\\h', namedProfile: 'work' }],
])('the home on %s with %j', (platform, env, home) => {
  expect(locateHome(env, platform === 'win32' ? 'C:\\Users\\김 민수' : '/home/me', platform)).toEqual(home)
})

test('on Windows, data in ~/.hermes is pointed out', async () => {
  const { host, userHome } = scratchHome({}, { platform: 'win32', env: {} })
  expect(await otherHomeNotice(host)).toBeUndefined()
  mkdirSync(join(userHome, '.hermes', 'memories'), { recursive: true })
  expect((await otherHomeNotice(host))?.code).toBe('otherHome')
})

test('lists the folders that Hermes counts as profiles', async () => {
  const { host } = scratchHome({
    'profiles/work/.env': '',
    'profiles/bare/logs/a': '',
    'profiles/old/.env': '',
    'profiles/.deleted/old': '',
    'profiles/file': '',
  })
  expect((await listProfiles(host)).map(({ id }) => id)).toEqual(['default', 'work'])
  expect(await codeOf(openProfile(host, '..'))).toBe('profileMissing')
})

test('a new profile has the model but not the key', async () => {
  const home = scratchHome({
    'config.yaml': 'model: {default: m, api_key: k}\n',
    'profiles/.deleted/work': '',
  })
  await createProfile(home.profile, ' Work ')
  expect(home.read('profiles/work/config.yaml')).toBe('model:\n  default: m\n')
  expect((await openProfile(home.host, 'work')).dir).toBe(home.path('profiles/work'))
  const codes = await Promise.all(
    ['work', 'root', '../x'].map((name) => codeOf(createProfile(home.profile, name))),
  )
  expect(codes).toEqual(['profileTaken', 'profileReserved', 'profileName'])
})

test('an edit keeps the profile it began in, and does not bring a deleted one back', async () => {
  const home = scratchHome({ 'profiles/work/.env': '', active_profile: 'work\r\n' })
  const work = { profile: await startingProfile(home.host) }
  await makeActive(home.profile)
  await asUser(work, add('A'))
  expect([home.read(`profiles/work/${MEMORY}`), home.has(MEMORY), home.has('active_profile')]).toEqual([
    'A',
    false,
    false,
  ])
  rmSync(work.profile.dir, { recursive: true })
  expect(await codeOf(asUser(work, add('B')))).toBe('profileMissing')
  expect(home.list('profiles')).toEqual([])
})

const LAB = {
  api: 'http://127.0.0.1:9/v1',
  key_env: 'LAB',
  api_key: 'LEAK',
  extra_headers: { 'X-Lab': 'LEAK' },
  models: { m: { context_length: 4096 } },
}

test.each([
  { model: { default: 'm', provider: 'custom:lab' }, providers: { lab: LAB } },
  { model: { default: 'm', provider: 'custom:lab' }, custom_providers: [{ name: 'lab', ...LAB }] },
  { model: { default: 'm', provider: 'custom', api_base: LAB.api, api_key: 'LEAK', max_tokens: 99 } },
  { model: 'other', talaria: { model: { default: 'm', base_url: LAB.api }, cron: { enabled: 'LEAK' } } },
  { model: 'm', provider: 'custom', base_url: LAB.api },
])('a new profile reaches the same server as %j', async (config) => {
  const home = scratchHome({ 'config.yaml': JSON.stringify(config) })
  const endpointOf = async (profile) => {
    const { model, baseUrl, provider, contextLength, maxTokens } = resolveEndpoint(
      await loadSettings(profile),
    )
    return { model, baseUrl, provider, contextLength, maxTokens }
  }
  const made = await endpointOf(await createProfile(home.profile, 'work'))
  expect(made).toEqual({ ...(await endpointOf(home.profile)), model: 'm', baseUrl: LAB.api })
  expect(home.read('profiles/work/config.yaml')).not.toContain('LEAK')
})
