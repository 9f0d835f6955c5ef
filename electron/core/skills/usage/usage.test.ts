import { expect, test } from 'vitest'
import { withLocks } from '#core/config/lock.ts'
import { asAgent, asUser, codeOf, patch, skillsOf, skillStep, writeFile } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { fakeClock, skillText } from '#testing/scratch.ts'
import { countUse } from './use.ts'

const USAGE = 'skills/.usage.json'
const TWO = { 'skills/a/SKILL.md': skillText('a'), 'skills/b/SKILL.md': skillText('b') }
const usageOf = (home) => JSON.parse(home.read(USAGE))

test('each kind of use is counted as Hermes counts it, and unknown fields survive', async () => {
  const home = await chatHome(
    { ...TWO, [USAGE]: '\uFEFF{"a": {"use_count": 4, "sync": true}, "zz": 7}' },
    { config: 'skills: {auto_load: [b]}\n', host: { now: fakeClock().now } },
  )
  const { id } = await home.say('Hello')
  await home.say('/a again', { resume: id })
  await home.call('skill_view', { name: 'a' }, { resume: id })
  await home.say('Another', { skills: ['a'] })
  expect(usageOf(home)).toMatchObject({
    a: { use_count: 7, view_count: 1, sync: true, last_used_at: '2030-01-01T00:00:00.000+00:00' },
    b: { use_count: 2, view_count: 0, state: 'active', created_by: null, pinned: false },
    zz: 7,
  })
})

test('looking counts nothing', async () => {
  const home = await chatHome(TWO, { config: 'skills: {auto_load: [a]}\n' })
  const before = home.snapshot()
  for (const command of [
    'skills list',
    'skills view a',
    'session new',
    'doctor',
    'curator status',
    'curator run --dry-run',
  ])
    expect([command, (await home.cli(command.split(' '))).code]).toEqual([command, 0])
  expect(home.snapshot()).toEqual(before)
})

test('creating, editing, renaming and deleting keep the record right', async () => {
  const home = scratchHome({ [USAGE]: '{"a": {"use_count": 9}}' })
  const create = (name) => skillStep({ action: 'create', name, content: skillText(name) })
  await asAgent(home, create('a'))
  await asAgent(home, create('b'), { actor: 'background_review' })
  await asUser(home, create('c'))
  await asAgent(home, skillStep(patch('b', 'Steps', 'Ways'), writeFile('b', 'references/x.md')))
  expect(usageOf(home)).toMatchObject({
    a: { created_by: 'learn', use_count: 0 },
    b: { created_by: 'agent', patch_count: 1, patch_generation: 1 },
    c: { created_by: null },
  })
  await asUser(home, skillStep(patch('b', 'name: b', 'name: renamed')))
  await asUser(home, skillStep({ action: 'delete', name: 'c' }))
  expect(Object.keys(usageOf(home))).toEqual(['a', 'renamed'])
  expect(usageOf(home).renamed).toMatchObject({ created_by: 'agent', patch_count: 2 })
})

test.each(['{"a": {"pinned": true}', '', '[]'])(
  'a corrupt file (%j) is reported, and set aside whole at the next write',
  async (corrupt) => {
    const home = scratchHome({ ...TWO, [USAGE]: corrupt })
    expect((await skillsOf(home)).problems).toMatchObject([{ code: 'usageCorrupt' }])
    expect(await codeOf(asUser(home, skillStep({ action: 'delete', name: 'a' })))).toBe('usageCorrupt')
    expect((await home.cli(['curator', 'run'])).stderr).toContain('.usage.json is damaged')
    expect(home.read(USAGE)).toBe(corrupt)

    await countUse(home.profile, 'session', [home.path('skills/b')])
    const [aside] = home.list('skills').filter((name) => name.includes('corrupt'))
    expect(home.read(`skills/${aside}`)).toBe(corrupt)
    expect(usageOf(home)).toMatchObject({ b: { use_count: 1 } })
    expect((await skillsOf(home)).problems).toMatchObject([
      { code: 'usageSetAside', path: home.path('skills', aside) },
    ])
  },
)

test('no count is lost among writers, and a held lock does not hold up the request', async () => {
  const home = await chatHome(TWO, { config: 'skills: {auto_load: [a]}\n' })
  await Promise.all(
    Array.from({ length: 20 }, () => countUse(home.profile, 'session', [home.path('skills/b')])),
  )
  const { turn } = await withLocks(home.profile, [home.path(`${USAGE}.lock`)], async () => {
    const said = home.say('Hello')
    await expect.poll(() => home.model.requests.length).toBe(1)
    expect(usageOf(home).a).toBeUndefined()
    return { turn: said }
  })
  await turn
  expect(usageOf(home)).toMatchObject({ a: { use_count: 1 }, b: { use_count: 20 } })
})
