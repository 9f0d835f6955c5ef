import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { repositoryIn, skillText } from '#testing/scratch.ts'

const IDLE = { created_by: 'agent', created_at: '2020-01-01T00:00:00+00:00' }
const FILES = {
  'skills/ops/a/SKILL.md': skillText('a'),
  'skills/ops/a/references/x.md': 'More',
  'skills/ops/b/SKILL.md': skillText('b'),
  'skills/.usage.json': JSON.stringify({ a: IDLE, b: IDLE }),
}
const runner =
  (home, options = {}) =>
  (line) =>
    home.cli(line.split(' '), options)

test('status, a dry run, protect, a run, restore and pause', async () => {
  const home = scratchHome(FILES)
  const run = runner(home)
  expect((await run('curator status --json')).json().ageing[0]).toMatchObject({
    due: 'archived',
    archiveAt: '2020-01-31T00:00:00.000Z',
  })
  expect((await run('curator run --dry-run')).stdout).toBe('a  would be archived\nb  would be archived\n')
  await run('curator pin b')
  expect((await run('curator run --json')).json().actions).toEqual([
    { name: 'a', to: 'archived', outcome: 'done' },
  ])
  expect(await run('curator archive b')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('protected'),
  })
  expect((await run('curator restore a')).stdout).toContain(home.path('skills/ops/a'))
  await run('curator unprotect b')
  await run('curator release b')
  expect((await run('curator status --json')).json().exempt).toMatchObject([{ name: 'b' }])
  await run('curator archive b')
  await run('curator pause')
  expect((await run('curator status')).stdout).toMatch(/Runs +paused[^]*Archived +b\n[^]*active +a /)
  expect(home.has('config.yaml')).toBe(false)
})

test('view, disable, enable, lock, trust and untrust change only their own lists', async () => {
  const config = '# mine\nskills:\n  platform_disabled:\n    cli: [b]\n    telegram: [b]\n'
  const home = scratchHome({ ...FILES, 'config.yaml': config })
  const cwd = repositoryIn(home, { '.hermes/skills/a/SKILL.md': skillText('a', 'Theirs') })
  const run = runner(home, { cwd })
  expect((await run('skills view a references/x.md')).stdout).toBe('More\n')
  expect(await run('skills view a ../b/SKILL.md')).toMatchObject({ code: 1, stdout: '' })
  expect(await run('skills disable a bb')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The nearest is “b”'),
  })
  expect(home.read('config.yaml')).toBe(config)

  for (const line of ['skills disable a', 'skills enable b', 'skills lock b']) await run(line)
  expect((await run('config get skills --json')).json()).toMatchObject({
    disabled: ['a'],
    platform_disabled: { cli: [], telegram: ['b'] },
  })
  await run('skills enable a')
  expect((await run('skills trust')).stdout).toContain(`Hides ${home.path('skills/ops/a/SKILL.md')}`)
  expect((await run('skills list --json')).json().skills).toMatchObject([
    { name: 'a', source: 'profile', loads: false },
    { name: 'a', source: 'project', loads: true },
    { name: 'b', locked: true, loads: true },
  ])
  await run('skills untrust')
  expect((await run('skills view a')).stdout).toBe(skillText('a'))
})

test('the agent may look, but not switch, trust or curate', async () => {
  const home = scratchHome(FILES)
  const run = runner(home, { cwd: repositoryIn(home, {}), env: { TALARIA_AGENT: '1' } })
  const before = home.snapshot()
  const lines = [
    'skills trust',
    'skills disable a',
    'skills unlock a',
    'curator run',
    'curator unpin a',
    'curator archive a',
    'curator resume',
  ]
  for (const line of lines) expect([line, (await run(line)).code]).toEqual([line, 1])
  expect((await run('curator status')).code).toBe(0)
  expect(home.snapshot()).toEqual(before)
})

test('the doctor looks at every pin unasked', async () => {
  const home = scratchHome({ ...FILES, 'config.yaml': 'skills: {auto_load: [ops/aa]}' })
  expect((await runner(home)('doctor')).stdout).toMatch(
    /Skill ops\/aa\n!! .*unknown[^]*Fix: .*skills unpin ops\/aa && .*skills pin a\n/,
  )
})

test('after a second archive of one name, the commands that are printed restore the newer copy', async () => {
  const home = scratchHome({
    ...FILES,
    'skills/.archive/a/SKILL.md': skillText('a', 'Older.'),
    'config.yaml': 'skills: {auto_load: [a]}',
  })
  const run = runner(home)
  const [, command] = /back: talaria (.*)/.exec((await run('curator archive a')).stdout)
  expect((await run('doctor --skill a')).stdout).toContain(`Fix: talaria ${command}\n`)
  await run(command)
  expect(home.read('skills/ops/a/SKILL.md')).toBe(skillText('a'))
})

test('adopt and release say nothing that status contradicts', async () => {
  const home = scratchHome({
    ...FILES,
    'skills/.bundled_manifest': 'a:0\n',
    'config.yaml': 'skills: {auto_load: [b]}',
  })
  const run = runner(home)
  const before = home.snapshot()
  for (const verb of ['adopt', 'release'])
    expect(await run(`curator ${verb} a`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('prune_builtins'),
    })
  expect(home.snapshot()).toEqual(before)
  expect((await run('curator adopt b')).stdout).toBe('b is handed over, but does not age for now. Pinned.\n')
})
