import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'

const FILES = { 'skills/a/SKILL.md': skillText('a'), 'skills/b/SKILL.md': skillText('b') }

test('pin and unpin change only the list', async () => {
  const home = scratchHome({ ...FILES, 'config.yaml': '# mine\nskills:\n  auto_load: [a] # keep\n' })
  await home.cli(['skills', 'pin', 'b'])
  await home.cli(['skills', 'unpin', 'a'])
  expect((await home.cli(['skills', 'pin', 'gone'])).code).toBe(1)
  expect(home.read('config.yaml')).toBe('# mine\nskills:\n  auto_load: [b] # keep\n')
})

test('list shows which pins will really load', async () => {
  const home = scratchHome({
    ...FILES,
    'config.yaml': 'skills:\n  auto_load: [a, b, gone]\n  disabled: [b]\n',
  })
  const reason = expect.any(String)
  expect((await home.cli(['skills', 'list', '--json'])).json()).toMatchObject({
    skills: [
      {
        name: 'a',
        description: 'About a.',
        path: home.path('skills/a/SKILL.md'),
        source: 'profile',
        pinned: true,
        enabled: true,
        loads: true,
        reason: null,
      },
      { name: 'b', pinned: true, enabled: false, loads: false, reason },
      { name: 'gone', pinned: true, loads: false, reason },
    ],
    problems: [{ path: home.path('config.yaml'), message: expect.stringContaining('gone') }],
  })
  const ignoring = await home.cli(['skills', 'list'], { env: { HERMES_IGNORE_RULES: '1' } })
  expect(ignoring.stdout).toMatch(/pinned, will not load +a +HERMES_IGNORE_RULES/)
})

test('a switch names the other skill that its entry also means', async () => {
  const home = scratchHome({
    'skills/notes/SKILL.md': skillText('notes'),
    'skills/m/notes/SKILL.md': skillText('meeting-notes'),
  })
  for (const verb of ['disable', 'enable', 'lock'])
    expect((await home.cli(['skills', verb, 'notes'])).stderr).toContain(`This ${verb}s meeting-notes too`)
  expect((await home.cli(['skills', 'disable', 'meeting-notes'])).stderr).toBe('')
})
