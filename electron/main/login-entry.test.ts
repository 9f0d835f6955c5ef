import { expect, test } from 'vitest'
import { createHost } from '#core/create-host.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { setDesktopEntry } from './login-entry.ts'

function desktop() {
  const scratch = scratchHome()
  const set = (HERMES_HOME, on) => {
    const host = createHost({ env: { HERMES_HOME }, userHome: scratch.dir, platform: 'linux' })
    return setDesktopEntry(host, 'Talaria', on ? ['talaria', `--hermes-home=${host.root}`] : undefined)
  }
  const started = () =>
    scratch
      .list('.config/autostart')
      .map((name) => /--hermes-home=(.*)"/.exec(scratch.read(`.config/autostart/${name}`))?.[1])
  return { ...scratch, set, started }
}

test('each home has its own entry, and the default home the plain name', async () => {
  const { set, started, list, path } = desktop()
  await set('', true)
  expect(list('.config/autostart')).toEqual(['talaria.desktop'])
  for (const home of ['/srv/a', '/srv/b']) await set(home, true)
  expect(new Set(started())).toEqual(new Set([path('.hermes'), '/srv/a', '/srv/b']))
  await set('/srv/a', false)
  expect(started()).toEqual(['/srv/b', path('.hermes')])
  await set('', false)
  expect(started()).toEqual(['/srv/b'])
})

test('an entry of the plain name that starts another home is turned off by that home alone', async () => {
  const { set, started, ...scratch } = desktop()
  scratch.write({ '.config/autostart/talaria.desktop': 'Exec="talaria" "--hermes-home=/srv/ab"\n' })
  await set('/srv/a', false)
  expect(started()).toEqual(['/srv/ab'])
  await set('/srv/ab', false)
  expect(started()).toEqual([])
})
