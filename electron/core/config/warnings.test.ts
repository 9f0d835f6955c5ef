import { expect, test } from 'vitest'
import { CONFIG, settingForms } from '#shared/config/sections.ts'
import { withDefaults } from '#shared/setting/read.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { plainSettings, setPlainSettings } from './plain-settings.ts'
import { loadSettings } from './settings.ts'

const warningsOf = async (config) =>
  (await loadSettings(scratchHome({ 'config.yaml': config }).profile)).warnings

test.each([
  ['model: {max_tokens: 4k}', 'model.max_tokens'],
  ['talaria: {model: {context_length: 32k}}', 'talaria.model.context_length'],
  ['model: {stale_timeout_seconds: 5m}', 'model.stale_timeout_seconds'],
  ['model: {default_headers: "X-Key: hidden"}', 'model.default_headers'],
  ['providers: {work: {key_env: $hidden}}', 'providers.work.key_env'],
  ['custom_providers: [{extra_body: hidden}]', 'custom_providers[0].extra_body'],
  ['agent: {api_max_retries: lots}', 'agent.api_max_retries'],
  ['prompt_caching: {cache_ttl: 2h}', 'prompt_caching.cache_ttl'],
])('%s is named, without its value', async (config, key) => {
  const warnings = await warningsOf(config)
  expect(warnings).toMatchObject([{ code: 'settingMisformed', params: { key } }])
  expect(JSON.stringify(warnings)).not.toContain('hidden')
})

test('what is empty, off or quoted is no fault', async () => {
  const config = `model: {max_tokens: "100", context_length: 0, key_env: "", default_headers: null}
agent: {api_max_retries: 0, reasoning_overrides: {}}
prompt_caching: {cache_ttl: off}`
  expect(await warningsOf(config)).toEqual([])
})

test.each([
  ['agent.reasoning_effort', 'bogus'],
  ['agent.reasoning_overrides.gpt-5.4', 'high'],
])('config set %s %s warns at once', async (key, value) => {
  expect((await scratchHome().cli(['config', 'set', key, value])).stderr).toContain('no reasoning effort')
})

test.each([
  ['agent: {reasoning_overrides: [{a: high}]}', 'configNotASection', 'agent.reasoning_overrides'],
  ['curator: weekly', 'configNotASection', 'curator'],
  ['curator: {stale_after_days: 0}', 'configValue', 'curator.stale_after_days'],
  ['approvals: {cron_mode: sometimes}', 'configValue', 'approvals.cron_mode'],
  ['talaria: {local: {temperature: warm}}', 'configValue', 'talaria.local.temperature'],
  ['compression: {threshold: 75}', 'settingMisformed', 'compression.threshold'],
  ['custom_providers: {name: one, max_tokens: many}', 'settingMisformed', 'custom_providers[0].max_tokens'],
])('%s is warned of', async (config, code, key) => {
  expect(await warningsOf(config)).toMatchObject([{ code, params: { key } }])
})

test('a bad value costs only itself, and a mode that is not understood asks the most', async () => {
  const home = scratchHome({ 'config.yaml': 'approvals: {mode: yolo, timeout: 7, cron_mode: maybe}' })
  const { approvals } = (await loadSettings(home.profile)).config
  expect(approvals).toMatchObject({ mode: 'manual', timeout: 7, cron_mode: 'deny' })
})

test('no value of any shape, under any key, keeps the settings from loading', () => {
  const sections = [...settingForms().keys()].flatMap((key) =>
    key.split('.').map((_, at, path) => path.slice(0, at + 1)),
  )
  for (const path of [
    ...sections,
    ['providers', 'one'],
    ['providers', 'one', 'models'],
    ['talaria', 'model'],
    ['session_reset'],
  ]) {
    for (const value of [
      null,
      '',
      'word',
      -1,
      1.5,
      true,
      false,
      [],
      ['a', { b: 1 }, null],
      { a: { b: [] } },
    ]) {
      const written = path.reduceRight((inner, name) => ({ [name]: inner }), value)
      expect(withDefaults(CONFIG, written).value.approvals.timeout, JSON.stringify(written)).toBeGreaterThan(
        0,
      )
    }
  }
})

test('the window sets switches, numbers and choices, and nothing that could hold a key or an address', async () => {
  const home = scratchHome({ 'config.yaml': 'model: {api_key: hidden}\n' })
  await setPlainSettings(home.profile, { 'approvals.mode': 'off', 'talaria.local.gpu': false })
  const plain = plainSettings((await loadSettings(home.profile)).config)
  expect(plain).toMatchObject({
    'approvals.mode': 'off',
    'talaria.local.gpu': false,
    'memory.nudge_interval': 10,
  })
  expect(JSON.stringify(plain)).not.toContain('hidden')

  const before = home.read('config.yaml')
  for (const values of [
    { 'model.base_url': 'http://elsewhere' },
    { 'approvals.mode': 'never' },
    { 'talaria.max_turns': 0 },
    { unknown: true },
  ])
    await expect(setPlainSettings(home.profile, { 'talaria.local.gpu': true, ...values })).rejects.toThrow(
      Object.keys(values)[0],
    )
  expect(home.read('config.yaml')).toBe(before)
})
