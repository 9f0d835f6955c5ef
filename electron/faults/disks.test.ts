// @module-tag long
import { cpSync, existsSync, rmSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { canMount, onFullDisk, onReadOnlyMount, withoutWritePermission } from '#testing/faults/disks.ts'
import {
  copyOf,
  damagedDatabases,
  everythingIn,
  filesOf,
  historyOf,
  temporariesIn,
  workedHome,
  WRITES,
} from '#testing/faults/writes.ts'
import { remember } from '#testing/model-server.ts'
import { skillText } from '#testing/scratch.ts'

const FULL = canMount
  ? /The disk is full, so \S+ was not changed\. Free some space/
  : /cannot be written \(.+\)\. Check/
const DISK = canMount ? 'a full tmpfs' : 'a limit on file size'
/** Turns all stop at the same place, when the user's message cannot be stored. */
const DISTINCT = WRITES.filter(({ name }) => !/turn (with|that queues)/.test(name))

test(`${DISK} refuses every kind of write, and destroys nothing`, async () => {
  const home = await workedHome()
  const [files, history] = [filesOf(home), await historyOf(home)]
  for (const { name, args } of DISTINCT) {
    const { code, stdout, stderr } = await onFullDisk(home, args, 0)
    expect([code, stdout + stderr], name).toEqual([1, expect.stringMatching(FULL)])
    expect([filesOf(home), temporariesIn(home)], name).toEqual([files, []])
  }
  expect((await onFullDisk(home, ['memory', 'show'], 0)).stdout).toContain('Second fact')
  expect([await historyOf(home), damagedDatabases(home)]).toEqual([history, []])
  expect((await home.cli(['memory', 'approve', 'fact'])).code).toBe(0)
})

test(`${DISK} that strikes in the middle of a batch leaves it waiting, whole`, async () => {
  const start = await workedHome()
  const shown = (home) => everythingIn(home).filter((name) => !/^talaria|\.lock$/.test(name))
  const approve = ['skills', 'approve', 'batch']
  let refusals = 0
  let home = copyOf(start)
  for (let freeKiB = 16; ; freeKiB += Number(process.env.STEP_KIB ?? 16), home = copyOf(start)) {
    const { code, stderr } = await onFullDisk(home, approve, freeKiB)
    await historyOf(home)
    if (code === 0) break
    refusals++
    expect(stderr).toMatch(FULL)
    expect([filesOf(home), shown(home)], `${freeKiB} KiB free`).toEqual([filesOf(start), shown(start)])
  }
  expect(refusals).toBeGreaterThan(0)
  expect(home.read('skills/notes/SKILL.md')).toBe(skillText('notes', 'Steps+ of notes.'))
})

test.for([
  ['mounted read-only', onReadOnlyMount],
  ['without write permission', withoutWritePermission],
] as const)('a home %s is read, and refuses every write by name', async ([, run], { skip }) => {
  skip(run === onReadOnlyMount && !canMount, 'This system gives a test no mounts of its own.')
  const home = await workedHome()
  const before = [home.snapshot(), everythingIn(home)]
  for (const { name, args } of DISTINCT) {
    const { code, stdout, stderr } = await run(home, args)
    expect([code, stdout + stderr], name).toEqual([
      1,
      expect.stringMatching(/home\/\S+ cannot be written \(.*(read-?only|denied).*\)\. Check/),
    ])
  }
  for (const [args, words] of [
    [['memory', 'history'], 'Second fact'],
    [['skills', 'pending'], 'batch'],
    [['session', 'search', 'Hello'], home.sessionId],
  ])
    expect(await run(home, args)).toMatchObject({ code: 0, stdout: expect.stringContaining(words) })
  expect([home.snapshot(), everythingIn(home)]).toEqual(before)
})

test('a profile deleted in the middle of a turn is named, stays deleted, and spills into no other', async () => {
  const home = await chatHome({ 'profiles/work/skills/a/SKILL.md': skillText('a') })
  const work = home.path('profiles/work')
  cpSync(home.path('config.yaml'), `${work}/config.yaml`)
  home.model.reply(async () => {
    // The skill's use is counted beside this request, and a folder that is being written cannot be removed.
    await vi.waitUntil(() => existsSync(`${work}/skills/.usage.json`), 15_000)
    rmSync(work, { recursive: true, maxRetries: 5 })
    return { calls: [remember('For work')] }
  })

  for (const args of [
    ['chat', '-q', 'Hello', '-s', 'a'],
    ['memory', 'add', 'For work'],
    ['config', 'set', 'timezone', 'UTC'],
  ])
    expect(await home.cli(['-p', 'work', ...args])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/There is no profile “work” at .*talaria profile list/),
    })
  expect([home.model.requests.length, existsSync(work)]).toEqual([1, false])
  expect(Object.keys(home.snapshot())).toEqual(['config.yaml'])
})
