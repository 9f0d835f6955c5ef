import { chmodSync, lstatSync, readlinkSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { undo } from '#core/changes/history.ts'
import { asAgent, asUser, codeOf, patch, skillStep, writeFile } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'
import { readSkillFile } from './files.ts'

const SKILL = 'skills/a/SKILL.md'
const create = (name, more = {}) => ({ action: 'create', name, content: skillText(name), ...more })
const skillFiles = (home) =>
  Object.entries(home.snapshot()).filter(([name]) => !/\.(lock|usage\.json)$/.test(name))

function skillHome() {
  const home = scratchHome({
    [SKILL]: skillText('a', 'Run  “it”.\ntwice twice'),
    'skills/a/scripts/run.sh': 'echo',
    'skills/kept/SKILL.md': skillText('kept'),
    'skills/.usage.json': '{"kept": {"pinned": true}}',
    'outside/secret': 'secret',
  })
  symlinkSync('../../outside', home.path('skills/a/references'))
  return home
}

test.each([
  ['skillPathOutside', writeFile('a', '../kept/SKILL.md')],
  ['skillPathOutside', writeFile('a', 'scripts\\..\\..\\x')],
  ['skillPathOutside', writeFile('a', '/scripts/x')],
  ['skillPathOutside', writeFile('a', 'C:x')],
  ['skillPathOutside', writeFile('a', 'references/secret')],
  ['skillPathOutside', writeFile('a', 'references/new/file')],
  ['skillPathNotSupport', writeFile('a', 'notes.md')],
  ['skillPathNotSupport', { action: 'remove_file', name: 'a', file_path: './SKILL.md' }],
  ['skillName', create('../b')],
  ['skillName', create('b', { category: '..' })],
  ['categoryNamedLikeSkill', create('assets', { category: 'a' })],
  ['skillExists', create('b', { content: skillText('a') })],
  ['descriptionTooLong', create('b', { content: skillText('b', 'x', 'd'.repeat(1025)) })],
  ['frontMatterIncomplete', create('b', { content: 'Only a body' })],
  ['frontMatterInvalid', patch('a', 'About a.', 'When: now')],
  ['skillFileTooLong', writeFile('a', 'assets/x', 'x'.repeat(100_001))],
  ['patchAmbiguous', patch('a', 'twice', 'once')],
  ['patchNoMatch', writeFile('a', 'assets/x'), patch('a', 'absent', 'x')],
  ['batchOverwrites', writeFile('a', 'assets/x'), writeFile('a', 'assets/x')],
  ['deleteNotAlone', { action: 'delete', name: 'a' }, create('b')],
  ['skillProtected', { action: 'delete', name: 'kept' }],
])('%s: %j changes nothing', async (code, ...operations) => {
  const home = skillHome()
  const before = skillFiles(home)
  expect(await codeOf(asUser(home, skillStep(...operations)))).toBe(code)
  expect(skillFiles(home)).toEqual(before)
})

test('our agent must describe a new skill within what the index shows', async () => {
  const write = (length) =>
    asAgent(scratchHome(), skillStep(create('b', { content: skillText('b', 'x', 'd'.repeat(length)) })))
  expect(await write(61)).toMatchObject({ problem: { code: 'descriptionTooLong', params: { limit: 60 } } })
  expect(await write(60)).toMatchObject({ status: 'saved' })
})

test('reading does not follow a link out of the skill', async () => {
  expect(await codeOf(readSkillFile(skillHome().path('skills/a'), 'references/secret'))).toBe(
    'skillPathOutside',
  )
})

test('a batch builds on its own earlier operations', async () => {
  const home = scratchHome()
  await asUser(
    home,
    skillStep(create('b', { category: 'c' }), writeFile('b', 'assets/x', ''), patch('b', 'Steps', '$& Ways')),
  )
  expect([home.read('skills/c/b/SKILL.md'), home.read('skills/c/b/assets/x')]).toEqual([
    skillText('b', '$& Ways of b.'),
    '',
  ])
})

test('a patch forgives spacing and quotes', async () => {
  const home = skillHome()
  await asUser(
    home,
    skillStep(patch('a', 'Run "it".', 'Go.'), { ...patch('a', 'twice', 'once'), replace_all: true }),
  )
  expect(home.read(SKILL)).toBe(skillText('a', 'Go.\nonce once'))
})

test('two steps on one file are refused when planned', async () => {
  const steps = [skillStep(patch('a', 'Run', 'Go')), skillStep(patch('a', 'twice twice', 'x'))]
  expect(await codeOf(asUser(skillHome(), ...steps))).toBe('batchOverwrites')
})

test('a delete stops at links, and its undo restores modes and links', async () => {
  const home = skillHome()
  chmodSync(home.path('skills/a/scripts/run.sh'), 0o755)
  const before = skillFiles(home)
  const { changeId } = await asUser(home, skillStep({ action: 'delete', name: 'a' }))
  expect([home.has('skills/a'), home.read('outside/secret')]).toEqual([false, 'secret'])
  await undo(home.profile, changeId)
  expect(new Map(skillFiles(home))).toEqual(new Map(before))
  expect(lstatSync(home.path('skills/a/scripts/run.sh')).mode & 0o100).toBe(0o100)
  expect(readlinkSync(home.path('skills/a/references'))).toBe('../../outside')
})

test('deleting a linked skill removes only the link', async () => {
  const home = scratchHome({ 'elsewhere/SKILL.md': skillText('a'), 'skills/.keep': '' })
  symlinkSync('../elsewhere', home.path('skills/a'))
  const { changeId } = await asUser(home, skillStep({ action: 'delete', name: 'a' }))
  expect([home.has('skills/a'), home.has('elsewhere/SKILL.md')]).toEqual([false, true])
  await undo(home.profile, changeId)
  expect(readlinkSync(home.path('skills/a'))).toBe('../elsewhere')
})

test('a slash in a name does not make a delete remove the folders above', async () => {
  const home = scratchHome({
    'team/a/SKILL.md': skillText('CI/CD'),
    'config.yaml': 'skills:\n  external_dirs: [team]\n',
  })
  await asUser(home, skillStep({ action: 'delete', name: 'a' }))
  expect([home.has('team'), home.has('team/a')]).toEqual([true, false])
})
