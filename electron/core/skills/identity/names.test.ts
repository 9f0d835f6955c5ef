// What goes by a skill's name, when that name changes or is shared.
import { mkdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { listHistory, undo } from '#core/changes/history.ts'
import { restoreSkill } from '#core/features/curator/by-hand.ts'
import { readFolderFile } from '#core/features/skill-library/editor-folder.ts'
import { createSkill, saveSkill } from '#core/features/skill-library/editor.ts'
import { currentCatalog } from '#core/skills/catalog.ts'
import { asAgent, asUser, codeOf, patch, skillsOf, skillStep, writeFile } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'

const USAGE = 'skills/.usage.json'
const TWINS = { 'skills/a/x/SKILL.md': skillText('x'), 'skills/b/x/SKILL.md': skillText('x') }
const usageOf = (home) => JSON.parse(home.read(USAGE))
const rename = (ref, from, to) => skillStep(patch(ref, `name: ${from}`, `name: ${to}`))
const archive = (name) => skillStep({ action: 'archive', name, stamp: '20300101000000' })

test('renaming one of two namesakes leaves both protected, and the counts with the name', async () => {
  const home = scratchHome({ ...TWINS, [USAGE]: '{"x": {"pinned": true, "use_count": 9}}' })
  await asUser(home, rename('a/x', 'x', 'y'))
  expect(usageOf(home)).toMatchObject({
    x: { pinned: true, use_count: 9 },
    y: { pinned: true, use_count: 0 },
  })
})

test('a rename onto a left-over record keeps the protection', async () => {
  const home = scratchHome({
    'skills/x/SKILL.md': skillText('x'),
    [USAGE]: '{"x": {"pinned": true}, "y": {"created_by": "agent"}}',
  })
  await asUser(home, rename('x', 'x', 'y'))
  expect(usageOf(home).y.pinned).toBe(true)
  expect(usageOf(home).y.created_by).not.toBe('agent')
})

test('deleting, bringing back or archiving a namesake leaves the record of the other', async () => {
  const home = scratchHome({ ...TWINS, [USAGE]: '{"x": {"use_count": 9, "state": "active"}}' })
  await asUser(home, skillStep({ action: 'delete', name: 'a/x' }))
  expect(usageOf(home).x?.use_count).toBe(9)
  await undo(home.profile, (await listHistory(home.profile, 'skills'))[0].id)
  await asUser(home, archive('a/x'))
  expect(usageOf(home).x).toMatchObject({ use_count: 9, state: 'active' })
})

test('a renamed skill stays locked and disabled', async () => {
  const home = scratchHome({
    'skills/notes/SKILL.md': skillText('meeting-notes'),
    'config.yaml': 'skills:\n  disabled: [meeting-notes]\ntalaria:\n  locked_skills: [meeting-notes]\n',
  })
  await asUser(home, rename('notes', 'meeting-notes', 'minutes'))
  expect((await skillsOf(home)).skills).toMatchObject([{ name: 'minutes', locked: true, enabled: false }])
})

test('the agent cannot put a skill in the place of a locked one by renaming it', async () => {
  const home = scratchHome({
    'skills/mine/SKILL.md': skillText('mine'),
    'team/deploy/SKILL.md': skillText('deploy'),
    'config.yaml': 'skills:\n  external_dirs: [team]\ntalaria:\n  locked_skills: [deploy]\n',
  })
  expect(await asAgent(home, rename('mine', 'mine', 'deploy'))).toMatchObject({
    problem: { code: 'skillExists' },
  })
  expect((await asAgent(home, rename('mine', 'mine', 'ours'))).status).toBe('saved')
  expect((await asAgent(home, rename('ours', 'ours', 'mine'))).status).toBe('saved')
})

test('the agent creates no skill inside a locked one', async () => {
  const home = scratchHome({
    'skills/deploy/SKILL.md': skillText('deploy'),
    'config.yaml': 'talaria:\n  locked_skills: [deploy]\n',
  })
  const create = { action: 'create', name: 'inner', category: 'deploy', content: skillText('inner') }
  expect(await asAgent(home, skillStep(create, writeFile('inner', 'assets/a')))).toMatchObject({
    problem: { code: 'categoryNamedLikeSkill' },
  })
})

test('empty folders move with a skill, or Hermes would refuse to restore it over what is left', async () => {
  const home = scratchHome({ 'skills/x/SKILL.md': skillText('x'), 'skills/x/.git/HEAD': 'ref' })
  mkdirSync(home.path('skills/x/.git/refs/heads'), { recursive: true })
  await asUser(home, archive('x'))
  expect([home.has('skills/x'), home.has('skills/.archive/x/.git/refs/heads')]).toEqual([false, true])
  await restoreSkill(home.profile, 'x')
  expect([home.has('skills/x/.git/refs/heads'), home.has('skills/.archive/x')]).toEqual([true, false])
})

test('a skill and a category never share a name, from the tool or the editor', async () => {
  const home = scratchHome({
    'skills/ops/deploy/SKILL.md': skillText('deploy'),
    'skills/pdf/SKILL.md': skillText('pdf'),
  })
  const create = (name, category) => ({ action: 'create', name, category, content: skillText(name) })
  for (const [name, category, code] of [
    ['ops', '', 'skillNamedLikeCategory'],
    ['merge', 'pdf', 'categoryNamedLikeSkill'],
  ]) {
    expect(await asAgent(home, skillStep(create(name, category)))).toMatchObject({ problem: { code } })
    expect(
      await codeOf(createSkill(home.profile, category, [{ path: 'SKILL.md', text: skillText(name) }])),
    ).toBe(code)
  }
  expect(await codeOf(asUser(home, skillStep(create('a'), create('b', 'a'))))).toBe('categoryNamedLikeSkill')
  expect(await codeOf(asUser(home, skillStep(create('ops', 'ops'))))).toBe('ok')
})

test('neither the editor nor an undo renames a skill onto a taken name', async () => {
  const home = scratchHome({ 'skills/a/SKILL.md': skillText('x'), 'skills/b/SKILL.md': skillText('b') })
  const [b] = (await currentCatalog(home.profile)).skills
  const origin = await readFolderFile(b.dir, 'SKILL.md')
  expect(await codeOf(saveSkill(home.profile, b, [{ path: 'SKILL.md', origin, text: skillText('x') }]))).toBe(
    'skillExists',
  )
  const { changeId } = await asUser(home, rename('x', 'x', 'y'))
  await asUser(home, rename('b', 'b', 'x'))
  expect(await codeOf(undo(home.profile, changeId))).toBe('skillExists')
})
