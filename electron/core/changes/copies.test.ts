import { readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readSoul, saveSoul } from '#core/features/profiles/soul.ts'
import { asUser, codeOf, skillStep } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { fixtureHome } from '#testing/faults/fixture.ts'
import { rowsOf } from '#testing/faults/writes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'
import { listHistory, undo } from './history.ts'

const skills = (...names) =>
  Object.fromEntries(names.map((name) => [`skills/work/${name}/SKILL.md`, skillText(name)]))
const history = (home, subsystem = 'skills') => listHistory(home.profile, subsystem)
const told = async (home) =>
  (await history(home)).map(({ actor, summary }) => `${actor}: ${summary.message}`).toSorted()

test('after one chat, another program’s edit, addition and deletion of skills never opened all undo', async () => {
  const logo = Buffer.from([0, 255, 1])
  const home = await chatHome({ ...skills('edited', 'deleted'), 'skills/work/deleted/assets/logo.bin': logo })
  await home.cli(['chat', '-q', 'Hello'])
  home.write({ ...skills('added'), 'skills/work/edited/SKILL.md': skillText('edited', 'Other.') })
  rmSync(home.path('skills/work/deleted'), { recursive: true })

  expect(await told(home)).toEqual([
    'outside: Change edited/SKILL.md',
    'outside: Create skill added',
    'outside: Delete skill deleted',
  ])
  for (const { id } of await history(home)) await undo(home.profile, id)
  expect([home.list('skills/work'), home.read('skills/work/edited/SKILL.md')]).toEqual([
    ['deleted', 'edited'],
    skillText('edited'),
  ])
  expect(readFileSync(home.path('skills/work/deleted/assets/logo.bin'))).toEqual(logo)
  expect(await history(home)).toHaveLength(6)
})

test('caches, packages, logins and a newly listed folder are no change, and equal files share a copy', async () => {
  const home = scratchHome({
    ...skills('a'),
    'skills/work/a/one.md': 'Same',
    'skills/work/a/two.md': 'Same',
    '../team/b/SKILL.md': skillText('b'),
  })
  await history(home)
  const litter = ['__pycache__/a.pyc', 'node_modules/x/y.js', 'token.json', 'run.log', '.SKILL.md.swp']
  home.write({
    ...Object.fromEntries(litter.map((file) => [`skills/work/a/${file}`, 'x'])),
    'config.yaml': 'skills: {external_dirs: [../team]}\n',
  })
  expect([await told(home), rowsOf(home, 'history.db', 'SELECT 1 FROM copies').length]).toEqual([[], 3])
  home.write({ 'config.yaml': '' })
  expect([await told(home), rowsOf(home, 'history.db', 'SELECT 1 FROM copies').length]).toEqual([[], 2])
})

test('of a linked skill, an edit behind the link undoes, and so does removing the link', async () => {
  const home = scratchHome({ ...skills('a'), '../elsewhere/b/SKILL.md': skillText('b') })
  symlinkSync('../../elsewhere/b', home.path('skills/b'))
  symlinkSync('.', home.path('skills/circle'))
  await history(home)
  home.write({ '../elsewhere/b/SKILL.md': skillText('b', 'Other.') })
  await undo(home.profile, (await history(home))[0].id)
  rmSync(home.path('skills/b'))
  await undo(home.profile, (await history(home))[0].id)
  expect([home.read('skills/b/SKILL.md'), (await history(home)).length]).toEqual([skillText('b'), 4])
})

test('past the cap a change is still listed, and says that it cannot be undone', async () => {
  const big = (letter) => ({ 'skills/work/a/assets/big.txt': letter.repeat(900_000) })
  const home = scratchHome({ ...skills('a'), ...big('a'), 'config.yaml': 'talaria: {skill_copy_mb: 1}\n' })
  await history(home)
  await expect.poll(async () => (home.write(big('b')), told(home))).not.toEqual([])
  expect(await codeOf(undo(home.profile, (await history(home))[0].id))).toBe('undoNotCopied')
  expect((await home.cli(['doctor'])).stdout).toMatch(/big\.txt[^]*skill_copy_mb/)

  home.write({ 'config.yaml': 'talaria: {skill_copy_mb: 2}\n' })
  await history(home)
  home.write(big('c'))
  await undo(home.profile, (await history(home))[0].id)
  expect(home.read('skills/work/a/assets/big.txt')[0]).toBe('b')
})

test('SOUL.md has a history, of the user’s edits and of other programs’', async () => {
  const home = scratchHome({ 'SOUL.md': 'Kind.\r\n' })
  await saveSoul(home.profile, { ...(await readSoul(home.profile)), text: 'Brief.\n' })
  renameSync(home.path('SOUL.md'), home.path('gone'))
  const entries = await history(home, 'memory')
  expect(entries.map(({ actor }) => actor)).toEqual(['outside', 'user'])
  for (const { id } of entries) await undo(home.profile, id, 'memory')
  expect(home.read('SOUL.md')).toBe('Kind.\r\n')
})

test('a skill’s file that a release had followed is still followed, across the migration', async () => {
  const home = await fixtureHome('format-2')
  const [{ path }] = rowsOf(
    home,
    'history.db',
    "SELECT path FROM known_files WHERE path LIKE 'skills/_%/SKILL.md' AND path NOT LIKE '%.archive%'",
  )
  const before = home.read(path)
  home.write({ [path]: `${before}More.\n` })
  await undo(home.profile, (await history(home))[0].id)
  expect(home.read(path)).toBe(before)
})

test('the cache that a new skill’s script has left does not keep the skill from being undone', async () => {
  const home = scratchHome()
  const { changeId } = await asUser(home, skillStep({ action: 'create', name: 'a', content: skillText('a') }))
  home.write({ 'skills/a/scripts/__pycache__/h.pyc': 'x' })
  await undo(home.profile, changeId)
  expect(home.has('skills/a/SKILL.md')).toBe(false)
})
