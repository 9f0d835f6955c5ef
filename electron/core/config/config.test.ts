import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { setApproval } from '#core/changes/approvals.ts'
import { setPinned } from '#core/features/skill-library/pins.ts'
import { codeOf } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'
import { editConfig } from './edit.ts'
import { getConfigValue, setConfigValue, unsetConfigValue } from './keys.ts'
import { loadSettings } from './settings.ts'

const withConfig = (text, more = {}) =>
  scratchHome({ 'config.yaml': text, 'skills/b/SKILL.md': skillText('b'), ...more })

test.each([
  [
    '# mine\nskills:\n  auto_load: [a] # keep\nodd: 1\n',
    '# mine\nskills:\n  auto_load: [a, b] # keep\nodd: 1\n',
  ],
  ['\uFEFFskills:\r\n  auto_load:\r\n  - a\r\n', '\uFEFFskills:\r\n  auto_load:\r\n  - a\r\n  - b\r\n'],
  ['skills:\n', 'skills:\n  auto_load:\n    - b\n'],
  ['skills:\n  auto_load: a\n', 'skills:\n  auto_load:\n    - a\n    - b\n'],
])('pinning in %j changes only that value', async (before, after) => {
  const home = withConfig(before)
  await setPinned(home.profile, 'b', true)
  expect(home.read('config.yaml')).toBe(after)
})

test('unpinning removes every spelling, and a name that finds nothing', async () => {
  const home = withConfig('skills:\n  auto_load: [b, gone, b/b, c]\n')
  await setPinned(home.profile, 'b', false)
  await setPinned(home.profile, 'gone', false)
  expect(home.read('config.yaml')).toBe('skills:\n  auto_load: [c]\n')
})

test.each([
  ['configSyntax', 'a: 1\nb: [\n'],
  ['configSyntax', '- a list\n'],
  ['fileTooLarge', '#'.repeat(2 ** 20 + 1)],
])('%s: the file is never written, and every write asks', async (code, text) => {
  const home = withConfig(text)
  expect(await codeOf(setPinned(home.profile, 'b', true))).toBe(code)
  expect(home.read('config.yaml')).toBe(text)
  expect(await loadSettings(home.profile)).toMatchObject({
    broken: { code },
    approval: { memory: true, skills: true },
  })
})

test('the two approval switches are separate, and `off` as text is quoted', async () => {
  const home = withConfig('memory:\n  write_approval: on\nskills:\n  write_approval: on\n')
  await setApproval(home.profile, 'skills', false)
  await setConfigValue(home.profile, 'approvals.mode', 'off')
  expect(home.read('config.yaml')).toBe(
    'memory:\n  write_approval: on\nskills:\n  write_approval: false\napprovals:\n  mode: "off"\n',
  )
  expect((await loadSettings(home.profile)).approval).toEqual({ memory: true, skills: false })
})

test('short forms are read, and can be edited', async () => {
  const { profile } = withConfig('model: some-name\nskills:\n  auto_load: release-notes\n')
  expect(await loadSettings(profile)).toMatchObject({
    config: { skills: { auto_load: ['release-notes'] } },
    warnings: [{ code: 'autoLoadNotAList' }],
  })
  expect(await getConfigValue(profile, 'model.default')).toBe('some-name')
  await setConfigValue(profile, 'model.provider', 'custom')
  expect(await getConfigValue(profile, 'model')).toMatchObject({ default: 'some-name', provider: 'custom' })
})

test('a link to a private file stays both', async () => {
  const home = scratchHome({ 'dotfiles/hermes.yaml': 'a: 1\n' })
  chmodSync(home.path('dotfiles/hermes.yaml'), 0o600)
  symlinkSync('dotfiles/hermes.yaml', home.path('config.yaml'))
  await setConfigValue(home.profile, 'a', '2')
  expect(lstatSync(home.path('config.yaml')).isSymbolicLink()).toBe(true)
  expect(statSync(home.path('config.yaml')).mode & 0o777).toBe(0o600)
  expect(home.read('dotfiles/hermes.yaml')).toBe('a: 2\n')
})

test('a write by Hermes in the middle of an edit is kept', async () => {
  const home = withConfig('a: 1\n')
  await editConfig(home.profile, ({ hermes }) => {
    if (!hermes) home.write({ 'config.yaml': 'a: 1\nhermes: 1\n' })
    return [[['a'], 2]]
  })
  expect(home.read('config.yaml')).toBe('a: 2\nhermes: 1\n')
})

test('a key goes to a private .env, is masked, and stays out of the process', async () => {
  const home = scratchHome()
  await setConfigValue(home.profile, 'SOME_API_KEY', 'a#b')
  expect(statSync(home.path('.env')).mode & 0o777).toBe(0o600)
  expect(await getConfigValue(home.profile, 'SOME_API_KEY')).toBe('********')
  expect([(await loadSettings(home.profile)).env.SOME_API_KEY, process.env.SOME_API_KEY]).toEqual([
    'a#b',
    undefined,
  ])
  expect(await unsetConfigValue(home.profile, 'SOME_API_KEY')).toBe(true)
})

test('only an unknown variable stays literal', async () => {
  const { profile } = withConfig('a: ${SET}/${EMPTY}/${UNKNOWN}\n', { '.env': 'SET=x\nEMPTY=\n' })
  expect((await loadSettings(profile)).written).toEqual({ a: 'x//${UNKNOWN}' })
})

test('a nudge is turned off with zero', async () => {
  const { profile } = withConfig('')
  await setConfigValue(profile, 'memory.nudge_interval', '0')
  expect((await loadSettings(profile)).written).toEqual({ memory: { nudge_interval: 0 } })
})

test('a value of the wrong kind is refused when typed, and warned of when found', async () => {
  const { profile } = withConfig('memory:\n  memory_char_limit: lots\n')
  expect(await codeOf(setConfigValue(profile, 'memory.memory_char_limit', '-1'))).toBe('configWantsCount')
  expect(await loadSettings(profile)).toMatchObject({
    config: { memory: { memory_char_limit: 2200 } },
    warnings: [{ code: 'configValue' }],
  })
})

test('a change of provider takes the old provider’s address away, but not a first choice', async () => {
  const home = scratchHome({
    'config.yaml': 'model:\n  base_url: http://127.0.0.1:9/v1 # mine\n  default: m\n',
  })
  expect(await setConfigValue(home.profile, 'model.provider', 'custom')).toEqual([])
  expect(await setConfigValue(home.profile, 'model.provider', 'anthropic')).toEqual(['model.base_url'])
  expect(home.read('config.yaml')).toBe('model:\n  # mine\n  default: m\n  provider: anthropic\n')
})

test.each([
  'OPENROUTER_API_KEY_2=plain',
  'GITHUB_PAT=plain',
  'GITHUB_PAT_2=plain',
  'DATABASE_URL=postgres://me:plain@db/x',
  `SPARE=glpat-${'a1'.repeat(10)}`,
])('%s is masked', async (line) => {
  const { profile } = scratchHome({ '.env': line })
  expect(await getConfigValue(profile, line.split('=')[0])).toBe('********')
})

test('in a section, secrets are masked, but not counts, references or the names of variables', async () => {
  const lab = {
    key_env: 'LAB',
    api_key: '${LAB}',
    max_tokens: 9,
    password: 1234,
    headers: { Authorization: 'x' },
  }
  const { profile } = withConfig(JSON.stringify({ providers: { lab } }))
  expect(await getConfigValue(profile, 'providers.lab')).toEqual({
    ...lab,
    password: '********',
    headers: { Authorization: '********' },
  })
})

test('the agent is shown no value of .env', async () => {
  const home = scratchHome({ '.env': 'CITY=Lyon\n' })
  const get = async (env) => (await home.cli(['config', 'get', 'CITY'], { env })).stdout
  expect([await get({}), await get({ TALARIA_AGENT: '1' })]).toEqual(['Lyon\n', '********\n'])
})

test.each([
  ['talaria.local.temperature', 0.5],
  ['talaria.local.temperature', 0],
  ['talaria.local.cache_mb', 0],
  ['curator.min_idle_hours', 0],
  ['curator.interval_hours', 1.5],
  ['cron.output_retention', 0],
  ['gateway.api_server.max_concurrent_runs', 0],
  ['talaria.recall.exit_wait_ms', 0],
])('%s can be set to %d', async (key, value) => {
  const { profile } = scratchHome()
  await setConfigValue(profile, key, String(value))
  expect(await getConfigValue(profile, key)).toBe(value)
})

test.each([
  ['talaria.local.temperature', '-1', 'configWantsAmount'],
  ['talaria.local.temperature', '', 'configWantsAmount'],
  ['curator.archive_after_days', '0', 'configWantsCount'],
  ['talaria.max_turns', '1.5', 'configWantsCount'],
])('%s cannot be set to %j', async (key, typed, code) => {
  expect(await codeOf(setConfigValue(scratchHome().profile, key, typed))).toBe(code)
})
