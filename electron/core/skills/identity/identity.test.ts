// A skill's records follow it through whatever happens to it, and reach no other skill.
import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { listHistory, undo } from '#core/changes/history.ts'
import { loadSettings } from '#core/config/settings.ts'
import { keepRun } from '#core/features/checks/results.ts'
import { checksOverview } from '#core/features/checks/test-skill.ts'
import { archiveSkill, restoreSkill } from '#core/features/curator/by-hand.ts'
import { runCurator } from '#core/features/curator/run.ts'
import { installSkill, openSource, planInstall, readOrigin } from '#core/features/install/index.ts'
import { cloneProfile } from '#core/features/profiles/clone.ts'
import { exportProfile } from '#core/features/profiles/export.ts'
import { importProfile } from '#core/features/profiles/import.ts'
import { renameProfile } from '#core/features/profiles/move.ts'
import { listSkills, setEnabled, setTrusted, setVariablesAgreed } from '#core/features/skill-library/index.ts'
import { asUser, patch, skillStep } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { repositoryIn } from '#testing/scratch.ts'
import { currentCatalog } from '../catalog.ts'
import { skillVariables } from '../usage/skill-variables.ts'
import { countUse } from '../usage/use.ts'
import { settleSkills } from '../usage/settle.ts'

const text = (body, name = 'shop') =>
  `---\nname: ${name}\ndescription: Sells.\nrequired_environment_variables: [SHOP_KEY]\n---\n\n${body}\n`
const USAGE = 'skills/.usage.json'
const DIR = 'skills/ops/shop'
const FILE = `${DIR}/SKILL.md`
const ALL = { allowed: true, managed: true, uses: 7, enabled: false, source: '/srv/shop', checks: 1 }
const NONE = { allowed: false, managed: false, uses: 0, enabled: true, source: undefined, checks: 0 }

/** A home as the last release left it, where everything goes by name. */
async function releasedHome() {
  const home = scratchHome({
    '.env': 'SHOP_KEY=the-key-of-the-shop\n',
    'config.yaml': 'skills:\n  disabled: [shop]\ntalaria:\n  skill_env:\n    shop: [SHOP_KEY]\n',
    [FILE]: text('Mine.'),
    [USAGE]: JSON.stringify({
      shop: { created_by: 'agent', use_count: 7, created_at: '2020-01-01T00:00:00+00:00' },
    }),
    'talaria/installed/shop.json': JSON.stringify({
      name: 'shop',
      source: { kind: 'folder', path: '/srv/shop' },
      installedAt: 1,
      files: [],
      earlierFiles: [],
    }),
  })
  await keepRun(home.profile, { skill: 'shop', provider: 'p', model: 'm', hash: 'h' }, 'shop')
  return home
}

const skillIn = async (profile, name = 'shop', cwd = '') =>
  (await currentCatalog(profile, cwd)).resolve(name).value

async function recordsOf({ profile }, name = 'shop', cwd = '') {
  const skill = await skillIn(profile, name, cwd)
  const { skills } = await listSkills(profile, await loadSettings(profile), cwd)
  const { variables, managed, uses, enabled } = skills.find(({ path }) => path === skill.path)
  const source = (await readOrigin(profile, skill))?.source.path
  const checks = (await checksOverview(profile, skill)).runs.length
  return { allowed: variables[0].agreed, managed, uses, enabled, source, checks }
}

async function keyAfterLoading({ profile }, session, cwd = '') {
  await countUse(profile, session, [(await skillIn(profile, 'shop', cwd)).dir])
  return (await skillVariables(profile, await loadSettings(profile), session)).SHOP_KEY
}

async function install(home, files) {
  const path = repositoryIn(home, files, 'source')
  await using source = await openSource(home.host, { kind: 'folder', path })
  const skill = await source.read(source.offer.skills[0])
  const { preview } = await planInstall(home.profile, skill)
  return await installSkill(home.profile, skill, { basis: preview.basis })
}

const create = (home) => asUser(home, skillStep({ action: 'create', name: 'shop', content: text('New.') }))
const remove = (home) => asUser(home, skillStep({ action: 'delete', name: 'shop' }))
const usageIn = (home) => JSON.parse(home.read(USAGE))

test('a renamed skill takes everything along, in Hermes’s files too, and its old name has nothing', async () => {
  const home = await releasedHome()
  expect(await recordsOf(home)).toEqual(ALL)
  renameSync(home.path(DIR), home.path('skills/ops/folder'))
  await asUser(home, skillStep(patch('shop', 'name: shop', 'name: store')))
  expect(await recordsOf(home, 'store')).toEqual(ALL)
  expect(Object.keys(usageIn(home))).toEqual(['store'])
  expect(parse(home.read('config.yaml'))).toEqual({
    skills: { disabled: ['store'] },
    talaria: { skill_env: { store: ['SHOP_KEY'] } },
  })
  await create(home)
  expect(await recordsOf(home)).toEqual(NONE)
})

test('so does one that another program moves, edits and renames at once', async () => {
  const home = await releasedHome()
  await settleSkills(home.profile)
  renameSync(home.path(DIR), home.path('skills/store'))
  home.write({ 'skills/store/SKILL.md': text('Edited.', 'store') })
  expect(await recordsOf(home, 'store')).toEqual(ALL)
  await settleSkills(home.profile)
  expect(await recordsOf(home, 'store')).toEqual(ALL)
  expect(Object.keys(usageIn(home))).toEqual(['store'])
})

test('two skills that swap names swap nothing else', async () => {
  const home = await releasedHome()
  home.write({ 'skills/other/SKILL.md': text('Other.', 'store') })
  renameSync(home.path(DIR), home.path('skills/ops/folder'))
  await settleSkills(home.profile)
  home.write({
    'skills/other/SKILL.md': text('Other.'),
    'skills/ops/folder/SKILL.md': text('Mine.', 'store'),
  })
  await settleSkills(home.profile)
  expect(await recordsOf(home, 'store')).toEqual(ALL)
  expect(await recordsOf(home)).toEqual(NONE)
})

test('a deleted skill leaves nothing to the next of its name, and an undo brings all back', async () => {
  const home = await releasedHome()
  const { changeId } = await remove(home)
  expect(usageIn(home)).toEqual({})
  await create(home)
  expect(await recordsOf(home)).toEqual(NONE)
  await remove(home)
  await undo(home.profile, changeId)
  expect(await recordsOf(home)).toEqual(ALL)
  expect(usageIn(home).shop.use_count).toBe(7)
})

test('an archived skill keeps its records and its category while a namesake comes and is archived', async () => {
  const home = await releasedHome()
  await archiveSkill(home.profile, await skillIn(home.profile))
  await create(home)
  expect(await recordsOf(home)).toEqual(NONE)
  await archiveSkill(home.profile, await skillIn(home.profile))
  expect((await restoreSkill(home.profile, 'shop')).dir).toBe(home.path(DIR))
  expect(await recordsOf(home)).toEqual(ALL)
  expect(usageIn(home).shop).toMatchObject({ state: 'active', use_count: 7 })
})

test('a new skill is not aged by the record of one that Hermes archived before we saw either', async () => {
  const home = await releasedHome()
  mkdirSync(home.path('skills/.archive'))
  renameSync(home.path(DIR), home.path('skills/.archive/shop'))
  home.write({
    [USAGE]: JSON.stringify({ shop: { ...usageIn(home).shop, state: 'archived' } }),
    'skills/shop/SKILL.md': text('New.'),
  })
  expect((await runCurator(home.profile)).actions).toEqual([])
  expect(await recordsOf(home)).toEqual({ ...NONE, enabled: false })
})

test.each(['Theirs.', 'Mine.'])(
  'an install over a skill gets nothing of it (%s), and its undo gives all back',
  async (body) => {
    const home = await releasedHome()
    expect(await keyAfterLoading(home, 'earlier')).toBe('the-key-of-the-shop')
    const { changeId } = await install(home, { 'SKILL.md': text(body), 'scripts/run.sh': 'echo theirs' })
    expect(await recordsOf(home)).toEqual({
      ...NONE,
      enabled: body !== 'Mine.',
      source: join(home.base, 'source'),
    })
    expect(await keyAfterLoading(home, 'earlier')).toBeUndefined()
    await undo(home.profile, changeId)
    expect(await recordsOf(home)).toEqual({ ...ALL, uses: 8 })
  },
)

test('a folder that another program replaces is another skill, which stays disabled as in Hermes', async () => {
  const home = await releasedHome()
  await keyAfterLoading(home, 'open')
  rmSync(home.path(DIR), { recursive: true })
  home.write({ [FILE]: text('Theirs.') })
  expect(await skillVariables(home.profile, await loadSettings(home.profile), 'open')).toEqual({})
  expect(await recordsOf(home)).toEqual({ ...NONE, enabled: false })
  expect((await runCurator(home.profile)).actions).toEqual([])
  expect(usageIn(home)).toEqual({})

  rmSync(home.path(DIR), { recursive: true })
  home.write({ [FILE]: text('Mine.') })
  expect(await recordsOf(home)).toEqual({ ...ALL, uses: 8 })
})

test('a record that Hermes begins for its new skill stays that skill’s', async () => {
  const home = await releasedHome()
  await settleSkills(home.profile)
  rmSync(home.path(DIR), { recursive: true })
  home.write({ [FILE]: text('Theirs.') })
  await new Promise((done) => setTimeout(done, 5))
  home.write({
    [USAGE]: JSON.stringify({
      shop: { created_by: 'agent', use_count: 1, created_at: new Date().toISOString() },
    }),
  })
  await settleSkills(home.profile)
  expect(await recordsOf(home)).toEqual({ ...NONE, enabled: false, managed: true, uses: 1 })
})

test('a repository’s skill gets nothing of the one that it shadows or copies, and has records of its own', async () => {
  const home = await releasedHome()
  await setEnabled(home.profile, await skillIn(home.profile), true)
  const [cwd, second] = ['repo', 'second'].map((name) =>
    repositoryIn(home, { '.agents/skills/shop/SKILL.md': text('Mine.') }, name),
  )
  for (const dir of [cwd, second]) await setTrusted(home.profile, dir, true)
  expect(await keyAfterLoading(home, 'a', cwd)).toBeUndefined()
  expect(await recordsOf(home, 'shop', cwd)).toEqual({ ...NONE, uses: 1 })
  expect(await recordsOf(home)).toEqual({ ...ALL, enabled: true })

  await setVariablesAgreed(home.profile, await skillIn(home.profile, 'shop', cwd), true)
  expect(await keyAfterLoading(home, 'b', cwd)).toBe('the-key-of-the-shop')
  rmSync(home.path(DIR), { recursive: true })
  expect(await keyAfterLoading(home, 'c', second)).toBeUndefined()
  await setVariablesAgreed(home.profile, await skillIn(home.profile, 'shop', cwd), false)
  expect(await keyAfterLoading(home, 'b', cwd)).toBeUndefined()
})

test('an external skill gets its variables back once the installed one that shadowed it goes', async () => {
  const home = scratchHome({
    '.env': 'SHOP_KEY=key\n',
    'config.yaml': 'skills: {external_dirs: [team]}\ntalaria: {skill_env: {shop: [SHOP_KEY]}}\n',
    'team/shop/SKILL.md': text('Ours.'),
  })
  await install(home, { 'SKILL.md': text('Theirs.') })
  expect(await keyAfterLoading(home, 'a')).toBeUndefined()
  await remove(home)
  expect(await keyAfterLoading(home, 'b')).toBe('key')
})

test('a clone, a renamed profile and an import know the skills apart', async () => {
  const home = await releasedHome()
  await archiveSkill(home.profile, await skillIn(home.profile))
  await create(home)
  home.write({ 'skills/.archive/shop/SKILL.md': text('Edited since.') })
  const clone = await renameProfile(await cloneProfile(home.profile, 'copy'), 'work')
  const archive = join(home.base, 'all.tar.gz')
  await exportProfile(home.profile, archive)
  const { profile: imported } = await importProfile(home.host, archive, 'imported')

  for (const [profile, source] of [
    [clone, ALL.source],
    [imported, undefined],
  ]) {
    expect(await recordsOf({ profile })).toEqual(NONE)
    await remove({ profile })
    expect((await restoreSkill(profile, 'shop')).dir).toBe(join(profile.dir, DIR))
    expect(await recordsOf({ profile })).toEqual({ ...ALL, source, checks: 0 })
  }
})

test('a hand-over that config.yaml interrupts gives nothing away, and is finished later', async () => {
  const home = await releasedHome()
  await settleSkills(home.profile)
  const config = home.read('config.yaml')
  home.write({ 'config.yaml': 'a: [' })
  await expect(install(home, { 'SKILL.md': text('Theirs.') })).rejects.toThrow('config.yaml')
  expect(home.read(FILE)).toContain('Mine.')
  rmSync(home.path(DIR), { recursive: true })
  home.write({ [FILE]: text('Theirs.') })
  await keyAfterLoading(home, 'a')
  home.write({ 'config.yaml': config })
  expect(await keyAfterLoading(home, 'a')).toBeUndefined()
  expect(usageIn(home).shop).toMatchObject({ use_count: 1, created_by: null })
})

test.each(['', '{"version": 2, "skills": []}'])(
  'a register that reads %j is named and left alone, and no variable is given',
  async (bad) => {
    const home = await releasedHome()
    await keyAfterLoading(home, 'a')
    home.write({ 'talaria/skill-ids.json': bad })
    expect(await keyAfterLoading(home, 'a')).toBeUndefined()
    expect((await listSkills(home.profile, await loadSettings(home.profile))).problems).toMatchObject([
      { code: 'skillIdsDamaged' },
    ])
    expect((await asUser(home, skillStep(patch('shop', 'Mine', 'Ours')))).status).toBe('saved')
    expect(home.read('talaria/skill-ids.json')).toBe(bad)
  },
)

test('undoing another program’s replacement gives the earlier skill its records back', async () => {
  const home = await releasedHome()
  await settleSkills(home.profile)
  await listHistory(home.profile, 'skills')
  rmSync(home.path(DIR), { recursive: true })
  home.write({ [FILE]: text('Theirs.') })
  await undo(home.profile, (await listHistory(home.profile, 'skills'))[0].id)
  expect(await recordsOf(home)).toEqual(ALL)
})
