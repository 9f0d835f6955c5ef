import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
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
  ['agent: {reasoning_overrides: [{a: high}]}', 'agent.reasoning_overrides'],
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
