import { expect, test } from 'vitest'
import { editConfig, loadSettings } from '#core/config/index.ts'
import { commandsOf } from '#shared/permissions/settings.ts'
import { valueAt } from '#shared/lib/values.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { withMember } from './config-list.ts'

test.each([
  ['["rm *", "a, b"]', ['rm *', 'a, b']],
  ["['rm *', 'it''s']", ['rm *', "it's"]],
  ['[rm *, git push*]', ['rm *', 'git push*']],
  ['[ "rm *" ]', ['rm *']],
  ['["[ -f x ]"]', ['[ -f x ]']],
  ['[]', []],
  ...['[ -f x ]', '[[ -f x ]]', '[ "$a" = "b" ]', '[ a = b ]', '[rR]m -[rf]', 'echo a, b'].map((one) => [
    one,
    [one],
  ]),
])('the commands in %j', (written, commands) => expect(commandsOf(written)).toEqual(commands))

test.each([
  'approvals.deny',
  'command_allowlist',
  'skills.auto_load',
  'skills.disabled',
  'skills.platform_disabled.cli',
  'skills.external_dirs',
  'skills.trusted_project_dirs',
  'agent.disabled_toolsets',
  'platform_toolsets.cron',
  'talaria.locked_skills',
  'talaria.skill_env.shop',
])('%s, saved as a string, is read and edited as a list', async (dotted) => {
  const key = dotted.split('.')
  const written = key.reduceRight((value, name) => ({ [name]: value }), '["a, b", "c"]')
  const { profile } = scratchHome({ 'config.yaml': JSON.stringify(written) })
  const read = async () => valueAt((await loadSettings(profile)).config, key)
  expect(await read()).toEqual(['a, b', 'c'])
  await editConfig(profile, (values) => withMember(values, key, () => false, 'd'))
  expect(await read()).toEqual(['a, b', 'c', 'd'])
})

test('so are servers and their models, and one command stays one when another is added', async () => {
  const servers = JSON.stringify([{ base_url: 'http://localhost:1', models: '["a", "b"]' }])
  const { profile } = scratchHome({
    'config.yaml': JSON.stringify({ custom_providers: servers, command_allowlist: '[ -f x ]' }),
  })
  await editConfig(profile, (values) => withMember(values, ['command_allowlist'], () => false, 'ls'))
  const { config } = await loadSettings(profile)
  expect([...config.custom_providers[0].models.keys()]).toEqual(['a', 'b'])
  expect(config.command_allowlist).toEqual(['[ -f x ]', 'ls'])
})
