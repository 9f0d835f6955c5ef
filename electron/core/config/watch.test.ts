import { renameSync, rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { createProfile } from '#core/features/profiles/create.ts'
import { watchSkills } from '#core/skills/watch.ts'
import { add, asUser, MEMORY } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { watchHome } from './watch.ts'

/** Starts a watcher, and gives the list that its changes go to. */
function watching(start, note = (...args) => args.join(':')) {
  const seen = []
  return new Promise((resolve, reject) => {
    const watcher = start({
      ready: () => resolve(seen),
      error: reject,
      change: (...args) => seen.push(note(...args)),
    })
    onTestFinished(() => watcher.close())
  })
}
const PATIENT = { timeout: 5000 }

test('tells the profile and area of a change, and nothing of logs', async () => {
  const home = scratchHome({ 'config.yaml': '', 'logs/a': '' })
  const seen = await watching((events) => watchHome(home.host, events))
  home.write({ 'logs/a': 'x', 'config.yaml': 'a: 1', [MEMORY]: 'A', 'pending/skills/a.json': '{}' })
  await expect
    .poll(() => [...new Set(seen)].toSorted((a, b) => a.localeCompare(b)), PATIENT)
    .toEqual(['default:config', 'default:memory', 'default:pending'])
})

test('the last of several quick writes is told', async () => {
  const home = scratchHome({ [MEMORY]: 'A' })
  const seen = await watching(
    (events) => watchHome(home.host, events),
    () => home.read(MEMORY),
  )
  for (const text of ['B', 'C', 'D']) {
    home.write({ [MEMORY]: text })
    await sleep(12)
  }
  await expect.poll(() => seen, PATIENT).toContain('D')
})

test('follows a profile that is created later', async () => {
  const home = scratchHome()
  const seen = await watching((events) => watchHome(home.host, events))
  const profile = await createProfile(home.profile, 'work')
  await expect.poll(() => seen, PATIENT).toContain('work:profiles')
  await sleep(400)
  seen.length = 0
  await asUser({ profile }, add('A'))
  await expect.poll(() => seen, PATIENT).toContain('work:memory')
})

test.each(['later', 'much/later'])('follows a home at %s that does not exist yet', async (path) => {
  const home = scratchHome()
  const seen = await watching((events) => watchHome({ ...home.host, root: home.path(path) }, events))
  home.write({ [`${path}/${MEMORY}`]: 'A' })
  await expect.poll(() => seen, PATIENT).toContain('default:memory')
})

test('follows skills through a late root, a move, and a root that is made again', async () => {
  const home = scratchHome()
  const look = () => home.list('a/skills').join()
  const seen = await watching(
    (events) =>
      watchSkills(home.host, [{ dir: home.path('a/skills'), source: 'profile' }], {
        ...events,
        change: () => {
          events.ready()
          events.change()
        },
      }),
    look,
  )
  home.write({ 'a/skills/one/SKILL.md': 'x' })
  await expect.poll(() => seen, PATIENT).toContain('one')
  renameSync(home.path('a/skills/one'), home.path('a/skills/two'))
  await expect.poll(() => seen, PATIENT).toContain('two')
  rmSync(home.path('a'), { recursive: true })
  await expect.poll(() => seen, PATIENT).toContain('')
  await sleep(400)
  home.write({ 'a/skills/three/SKILL.md': 'x' })
  await expect.poll(() => seen, PATIENT).toContain('three')
})

test('tells of a SKILL.md that is written in place, deep in a new category, and nothing of the counts', async () => {
  const home = scratchHome({ 'skills/a/SKILL.md': 'x' })
  const seen = []
  const read = () => seen.push(home.has('skills/b/c/d/SKILL.md') && home.read('skills/b/c/d/SKILL.md'))
  const watcher = watchSkills(home.host, [{ dir: home.path('skills'), source: 'profile' }], {
    change: read,
    error: read,
  })
  onTestFinished(() => watcher.close())
  await expect.poll(() => seen, PATIENT).toContain(false)
  for (const text of ['first', 'second']) {
    home.write({ 'skills/b/c/d/SKILL.md': text })
    await expect.poll(() => seen, PATIENT).toContain(text)
    await sleep(400)
  }
  seen.length = 0
  home.write({ 'skills/.usage.json': '{}', 'skills/.usage.json.lock': '' })
  await sleep(300)
  expect(seen).toEqual([])
})
