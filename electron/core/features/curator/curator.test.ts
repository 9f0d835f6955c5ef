import { chmodSync, mkdirSync, renameSync, statSync, symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { approve, reject } from '#core/changes/decide.ts'
import { listHistory, undo } from '#core/changes/history.ts'
import { listPending, pendingDetail } from '#core/changes/inbox.ts'
import { setPinned } from '#core/features/skill-library/pins.ts'
import { asAgent, asUser, codeOf, patch, skillsOf, skillStep } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { fakeClock, skillText } from '#testing/scratch.ts'
import { currentCatalog } from '#core/skills/catalog.ts'
import { keepSkill, restoreSkill } from './by-hand.ts'
import { curateIfDue, curatorStatus, runCurator } from './run.ts'
import { setPaused } from './state.ts'

const USAGE = 'skills/.usage.json'
const STATE = 'skills/.curator_state'
const MADE = { created_by: 'agent', created_at: '2030-01-01T00:00:00' }

/** Each skill is in the category `ops`, and has its record. */
async function curated(records, { files = {}, config = '' } = {}) {
  const clock = fakeClock()
  const skills = Object.keys(records).map((name) => [`skills/ops/${name}/SKILL.md`, skillText(name)])
  const home = await chatHome(
    { ...Object.fromEntries(skills), [USAGE]: JSON.stringify(records), ...files },
    { config, host: { now: clock.now } },
  )
  const run = async (days, options = {}) => {
    clock.pass(days)
    return (await runCurator(home.profile, options)).actions.map(
      ({ name, to, outcome }) => `${name} ${to} ${outcome}`,
    )
  }
  return { ...home, clock, run, record: (name) => JSON.parse(home.read(USAGE))[name] }
}

test('a skill goes stale, comes back with use, and is archived and restored whole to its category', async () => {
  const home = await curated(
    { a: MADE },
    { files: { 'skills/ops/a/scripts/run.sh': 'echo', 'skills/ops/a/assets/x.bin': Buffer.from([0, 255]) } },
  )
  chmodSync(home.path('skills/ops/a/scripts/run.sh'), 0o755)
  const filesIn = (folder) =>
    Object.entries(home.snapshot())
      .filter(([name]) => name.startsWith(folder))
      .map(([name, text]) => [name.slice(folder.length), text])
  const original = filesIn('skills/ops/a/')
  expect(await home.run(13.9)).toEqual([])
  expect(await home.run(0.2)).toEqual(['a stale done'])
  await home.call('skill_view', { name: 'a' })
  expect(await home.run(1)).toEqual(['a active done'])
  expect(await home.run(28.9)).toEqual(['a stale done'])
  expect(await home.run(0.2)).toEqual(['a archived done'])
  expect(home.has('skills/ops/a')).toBe(false)
  expect(filesIn('skills/.archive/a/')).toEqual(original)
  expect(home.record('a')).toMatchObject({
    state: 'archived',
    archived_at: expect.stringContaining('2030-02-14'),
    use_count: 1,
  })
  expect(await listHistory(home.profile, 'skills')).toMatchObject([
    { actor: 'curator', summary: { message: 'Archive skill a' } },
  ])

  await restoreSkill(home.profile, 'a')
  expect(filesIn('skills/ops/a/')).toEqual(original)
  expect(statSync(home.path('skills/ops/a/scripts/run.sh')).mode & 0o777).toBe(0o755)
  expect(home.record('a')).toMatchObject({ state: 'active', archived_at: null, created_by: 'agent' })
  expect(await home.run(1)).toEqual([])
})

test('it touches only what Hermes would', async () => {
  const names = ['scheduled', 'hub', 'bundled', 'pin', 'twin']
  const home = await curated(
    {
      ...Object.fromEntries(names.map((name) => [name, MADE])),
      made: MADE,
      legacy: { ...MADE, created_by: null, agent_created: true },
      protected: { ...MADE, pinned: true },
      learned: { ...MADE, created_by: 'learn' },
      installed: { ...MADE, created_by: 'installed' },
      mine: { ...MADE, created_by: null },
    },
    {
      config: 'skills: {auto_load: [ops/pin], external_dirs: [../team]}\n',
      files: {
        'cron/jobs.json': JSON.stringify({
          jobs: [{ enabled: false, state: 'paused', skills: ['ops/scheduled'] }],
        }),
        'skills/.hub/lock.json': '{"installed": {"hub": {}}}',
        'skills/.bundled_manifest': 'bundled:abc\r\n',
        'skills/other/twin/SKILL.md': skillText('twin'),
        '../team/team/SKILL.md': skillText('team'),
        '../away/linked/SKILL.md': skillText('linked'),
      },
    },
  )
  symlinkSync(home.path('../away'), home.path('skills/away'))
  home.write({ [USAGE]: JSON.stringify({ ...JSON.parse(home.read(USAGE)), team: MADE, linked: MADE }) })
  expect(await home.run(400)).toEqual(['legacy archived done', 'made archived done'])
  expect((await curatorStatus(home.profile)).exempt).toHaveLength(12)
})

test('under prune_builtins a bundled skill ages from when it is first seen, and stays suppressed while archived', async () => {
  const files = { 'skills/b/SKILL.md': skillText('b'), 'skills/.bundled_manifest': 'b:abc\n' }
  const home = await curated({}, { files, config: 'curator: {prune_builtins: true}\n' })
  expect(await home.run(400)).toEqual([])
  expect(await home.run(31)).toEqual(['b archived done'])
  expect(home.read('skills/.curator_suppressed')).toBe('b\n')
  await restoreSkill(home.profile, 'b')
  expect(home.read('skills/.curator_suppressed')).toBe('')
})

test.each([
  ['{stale_after_days: 2, archive_after_days: "5"}', 6, ['a archived done']],
  ['{stale_after_days: 30, archive_after_days: 90}', 60, ['a stale done']],
  ['{stale_after_days: 0, archive_after_days: -1}', 13, []],
])('the thresholds are the profile’s: %s', async (rules, days, actions) => {
  expect(await (await curated({ a: MADE }, { config: `curator: ${rules}\n` })).run(days)).toEqual(actions)
})

test.each([
  ['cron/jobs.json', '{"jobs": [', 'jsonCorrupt'],
  ['skills/.hub/lock.json', '{', 'jsonCorrupt'],
  [STATE, '{"paused": tr', 'jsonCorrupt'],
  ['config.yaml', 'curator: {enabled: off}', 'curatorDisabled'],
  ['config.yaml', 'skills: [', 'configSyntax'],
])('it does nothing when %s is %j', async (file, text, code) => {
  const home = await curated({ a: MADE }, { files: { [file]: text } })
  const before = home.snapshot()
  expect(await codeOf(home.run(400))).toBe(code)
  expect(home.snapshot()).toEqual(before)
})

test('a dry run changes nothing, and confirming it archives nothing that it did not show', async () => {
  const home = await curated({ a: MADE, b: { ...MADE, last_patched_at: '2030-01-02T09:00:00+09:00' } })
  const before = home.snapshot()
  expect(await home.run(30.5, { dryRun: true })).toEqual(['a archived planned', 'b stale planned'])
  expect(home.snapshot()).toEqual(before)
  await home.run(1, { confirmed: ['a'] })
  expect(home.list('skills/ops')).toEqual(['b'])
})

describe('under approval', () => {
  const config = 'skills: {write_approval: true}\n'

  test('an archive waits in our own queue, once, and never as a delete', async () => {
    const home = await curated({ a: MADE }, { config })
    expect([await home.run(31), await home.run(7)]).toEqual([['a archived waiting'], ['a archived waiting']])
    const [item, ...others] = await listPending(home.profile, 'skills')
    expect([item.actor, item.state, others, home.has('pending')]).toEqual(['curator', 'ready', [], false])
    expect((await pendingDetail(home.profile, 'skills', item.id)).preview.files).toMatchObject([
      { before: home.path('skills/ops/a'), after: home.path('skills/.archive/a') },
    ])
    await approve(home.profile, 'skills', item.id, item.digest)
    expect(home.record('a').state).toBe('archived')

    await undo(home.profile, (await listHistory(home.profile, 'skills'))[0].id)
    expect([home.list('skills/ops'), home.list('skills/.archive'), home.record('a').state]).toEqual([
      ['a'],
      [],
      'active',
    ])
  })

  test.each([
    ['pinned', 'archiveExempt', (home) => setPinned(home.profile, 'a', true)],
    [
      'scheduled',
      'archiveExempt',
      (home) => home.write({ 'cron/jobs.json': '{"jobs": [{"skills": ["a"]}]}' }),
    ],
    [
      'kept',
      'archiveNotDue',
      async (home) => keepSkill(home.profile, (await currentCatalog(home.profile)).skills[0]),
    ],
    ['used', 'archiveNotDue', (home) => home.call('skill_view', { name: 'a' })],
  ])('an archive goes stale once its skill is %s', async (_, code, act) => {
    const home = await curated({ a: MADE }, { config })
    await home.run(31)
    await act(home)
    const [item] = await listPending(home.profile)
    expect(item).toMatchObject({ state: 'stale', problem: { code } })
    expect(await codeOf(approve(home.profile, 'skills', item.id))).toBe(code)
    expect(home.list('skills/ops')).toEqual(['a'])
  })

  test('a rejection counts as keeping it', async () => {
    const home = await curated({ a: MADE }, { config })
    await home.run(31)
    await reject(
      home.profile,
      'skills',
      (await listPending(home.profile)).map(({ id }) => id),
    )
    expect(await home.run(7)).toEqual(['a active done'])
  })
})

test('a locked skill queues every change of the agent’s and the curator’s, and none of the user’s', async () => {
  const home = await curated({ a: MADE, b: {} }, { config: 'talaria: {locked_skills: [ops/a]}\n' })
  expect(await home.run(31)).toEqual(['a archived waiting'])
  expect((await asAgent(home, skillStep(patch('b', 'Steps', 'x'), patch('a', 'Steps', 'x')))).status).toBe(
    'waiting',
  )
  expect((await asAgent(home, skillStep({ action: 'delete', name: 'a' }))).status).toBe('waiting')
  expect((await asAgent(home, skillStep(patch('b', 'Steps', 'x')))).status).toBe('saved')
  expect((await asUser(home, skillStep(patch('a', 'Steps', 'x')))).status).toBe('saved')
})

test('a clash in the archive keeps both, and a restore overwrites nothing', async () => {
  const home = await curated(
    { a: MADE },
    { files: { 'skills/.archive/a/SKILL.md': skillText('a', 'Older.') } },
  )
  await home.run(31)
  expect(home.list('skills/.archive')).toEqual(['a', 'a-20300201000000'])
  await restoreSkill(home.profile, 'a-20300201000000')
  expect(await codeOf(restoreSkill(home.profile, 'a'))).toBe('restoreTaken')
  expect(home.read('skills/ops/a/SKILL.md')).toBe(skillText('a'))
})

test('undoing an archive is refused, as a restore is, once another skill has the name', async () => {
  const home = await curated({ a: MADE })
  await home.run(31)
  const [{ id }] = await listHistory(home.profile, 'skills')
  home.write({ 'skills/new/a/SKILL.md': skillText('a', 'Newer.') })
  expect(await codeOf(undo(home.profile, id))).toBe('restoreTaken')
  expect(await codeOf(restoreSkill(home.profile, 'a'))).toBe('restoreTaken')
  expect([home.has('skills/ops/a'), home.list('skills/.archive')]).toEqual([false, ['a']])
})

test('a skill that Hermes archived also goes back to its category', async () => {
  const home = await curated({ a: MADE })
  await home.run(1)
  mkdirSync(home.path('skills/.archive'))
  renameSync(home.path('skills/ops/a'), home.path('skills/.archive/a'))
  expect((await restoreSkill(home.profile, 'a')).dir).toBe(home.path('skills/ops/a'))
})

test('by itself it runs only once turned on, when idle, not paused, and an interval after anyone’s run', async () => {
  const home = await curated({ a: MADE })
  const runs = async (days) => {
    home.clock.pass(days)
    return (await curateIfDue(home.profile)) !== undefined
  }
  expect([await runs(15), home.has(STATE)]).toEqual([false, false])
  home.configure('talaria: {curator: {enabled: on}}\n')
  expect([await runs(0), await runs(6.9)]).toEqual([false, false])

  home.write({
    [STATE]: JSON.stringify({
      last_run_at: new Date(home.clock.now()).toISOString(),
      run_count: 3,
      _mine: 1,
    }),
  })
  expect(await runs(1)).toBe(false)
  await setPaused(home.profile, true)
  expect(await runs(7)).toBe(false)
  await setPaused(home.profile, false)
  await home.say('Busy')
  expect(await runs(1 / 24)).toBe(false)
  home.clock.pass(1.1 / 24)
  expect((await Promise.all([runs(0), runs(0), runs(0)])).filter(Boolean)).toHaveLength(1)
  expect(JSON.parse(home.read(STATE))).toMatchObject({
    run_count: 4,
    _mine: 1,
    paused: false,
    last_run_summary: 'Talaria: 1 marked stale',
  })
})

test('a pin keeps no skill popular: without real use the user is asked, and unpinned it ages', async () => {
  const home = await curated({ a: MADE }, { config: 'skills: {auto_load: [a]}\n' })
  const chatDaily = async (days) => {
    for (let day = 0; day < days; day += 5) {
      await home.say('Hello')
      home.clock.pass(5)
    }
    return (await curatorStatus(home.profile)).idlePins
  }
  expect(await chatDaily(10)).toEqual([])
  const [idle] = await chatDaily(5)
  const { pins } = await skillsOf(home)
  expect(idle).toMatchObject({ name: 'a', sessions: 3, tokens: 3 * pins[0].tokens })
  expect(pins[0].idle).toEqual(idle)

  await keepSkill(home.profile, (await currentCatalog(home.profile)).skills[0])
  expect(await chatDaily(10)).toEqual([])
  await home.say('/a now')
  expect(await chatDaily(10)).toEqual([])
  expect(await chatDaily(25)).toHaveLength(1)
  expect(await home.run(40)).toEqual([])
  await setPinned(home.profile, 'a', false)
  expect(await home.run(0)).toEqual(['a archived done'])
})
