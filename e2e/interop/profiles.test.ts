import { join } from 'node:path'
import { expect, test } from 'vitest'
import { activeId, listProfiles } from '#core/config/profiles.ts'
import { MEMORY } from '#testing/changes.ts'
import { skillText } from '#testing/scratch.ts'
import { hermes, sharedHome } from './hermes.ts'

const FILES = { [MEMORY]: 'Likes 차', 'skills/ops/ship/SKILL.md': skillText('ship') }
const filesOf = (home, id) =>
  Object.fromEntries(Object.keys(FILES).map((name) => [name, home.read(`profiles/${id}/${name}`)]))

test("each lists the other's profiles and follows its choice of the active one", async () => {
  const home = await sharedHome(FILES)
  await home.talaria('profile', 'create', 'ours')
  await hermes.command('profile', 'create', 'theirs', '--clone', '--no-alias')
  const names = ['default', 'ours', 'theirs']
  expect(await hermes.call('profile_list')).toEqual(names.map((name) => ({ name, model: 'scripted' })))
  expect((await listProfiles(home.host)).map(({ id }) => id)).toEqual(names)

  await home.talaria('profile', 'use', 'ours')
  expect(await hermes.call('hermes_cli.profiles:get_active_profile')).toBe('ours')
  await hermes.call('hermes_cli.profiles:set_active_profile', 'theirs')
  expect((await home.talaria('memory', 'show', '--json')).json().memory).toMatchObject({
    entries: ['Likes 차'],
    path: home.path('profiles/theirs', MEMORY),
  })
  await hermes.call('hermes_cli.profiles:set_active_profile', 'default')
  expect(await activeId(home.host)).toBe('default')
})

test("each imports the other's export, and only Hermes's carries talaria/", async () => {
  const home = await sharedHome(FILES)
  const [ours, theirs] = ['ours', 'theirs'].map((name) => join(home.base, `${name}.tar.gz`))
  await home.talaria('profile', 'create', 'work', '--clone')
  await home.talaria('-p', 'work', 'chat', '-q', 'A private word')

  await Promise.all([
    home.talaria('profile', 'export', 'work', '-o', ours),
    hermes.command('profile', 'export', 'work', '-o', theirs),
  ])
  await Promise.all([
    hermes.command('profile', 'import', ours, '--name', 'from-talaria'),
    home.talaria('profile', 'import', theirs, '--name', 'from-hermes'),
  ])
  expect(filesOf(home, 'from-talaria')).toEqual(FILES)
  expect(filesOf(home, 'from-hermes')).toEqual(FILES)
  expect(home.has('profiles/from-talaria/talaria')).toBe(false)
  expect(
    (await home.talaria('-p', 'from-hermes', 'session', 'search', 'private', '--json')).json(),
  ).toHaveLength(1)
})

test('Hermes copies talaria/ with --clone-all, and our switches with any clone', async () => {
  const home = await sharedHome(FILES, 'talaria:\n  cron:\n    enabled: true\n')
  await home.talaria('memory', 'add', 'A secret', '--target', 'user')
  await Promise.all([
    hermes.command('profile', 'create', 'whole', '--clone-all', '--no-alias'),
    hermes.call('hermes_cli.profiles:create_profile', 'part', 'default', false, true, true),
  ])
  expect(home.has('profiles/part/talaria')).toBe(false)
  expect((await home.talaria('-p', 'part', 'config', 'get', 'talaria.cron.enabled', '--json')).json()).toBe(
    true,
  )

  // The copied history is about the copy, and undoing there leaves the original alone.
  const [{ id }] = (await home.talaria('-p', 'whole', 'memory', 'history', '--json')).json()
  await home.talaria('-p', 'whole', 'memory', 'undo', String(id))
  expect(home.snapshot()['profiles/whole/memories/USER.md'] ?? '').toBe('')
  expect(home.read('memories/USER.md')).toBe('A secret')

  const archive = await hermes.call(
    'hermes_cli.profiles:export_profile',
    'default',
    join(home.base, 'default'),
  )
  await hermes.call('hermes_cli.profiles:import_profile', archive, 'again')
  expect(filesOf(home, 'again')).toEqual(FILES)
  expect(home.has('profiles/again/talaria')).toBe(false)
})
