import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { movePin, renamePin } from '#core/features/skill-library/pins.ts'
import { readHeader } from '#core/skills/header.ts'
import { vagueness } from '#core/skills/vague.ts'
import { skillsOf } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { corpusDir, hasCorpus, repositoryIn, skillText } from '#testing/scratch.ts'
import { diagnoseSkill } from './skills.ts'

const described = (name, more = '') =>
  skillText(name, 'Steps.', `Write release notes from merged changes.\n${more}`)
const NOTES = { 'skills/notes/SKILL.md': described('notes') }

async function faults({ profile }, name, question = {}) {
  const checks = await diagnoseSkill(profile, await loadSettings(profile), { name, ...question })
  return checks.filter(({ ok }) => !ok).map(({ id, fix }) => [id, fix?.action].filter(Boolean).join(' '))
}

test.each([
  ['nothing', NOTES, []],
  ['an unknown name', {}, ['name']],
  ['a near miss', { 'skills/note/SKILL.md': described('note') }, ['name ask']],
  ['the archive', { 'skills/.archive/notes/SKILL.md': described('notes') }, ['name restore']],
  [
    'disabled',
    { ...NOTES, 'config.yaml': 'skills: {platform_disabled: {cli: [notes]}}' },
    ['enabled enable'],
  ],
  [
    'the platform and a tool',
    {
      'skills/notes/SKILL.md': described(
        'notes',
        'platforms: [plan9]\nmetadata: {hermes: {requires_toolsets: [browser]}}',
      ),
    },
    ['platform', 'tools'],
  ],
  [
    'a shadow',
    { ...NOTES, 'team/notes/SKILL.md': described('notes'), 'config.yaml': 'skills: {external_dirs: [team]}' },
    ['shadow'],
  ],
  ['the index', { 'skills/notes/SKILL.md': described('notes', 'environments: [docker]') }, ['index pin']],
  [
    'vague words',
    { 'skills/notes/SKILL.md': skillText('notes', 'Steps.', 'Helps with various tasks') },
    ['description edit'],
  ],
])('it finds %s', async (_, files, found) => {
  expect(await faults(scratchHome(files), 'notes')).toEqual(found)
})

test('it finds an untrusted repository, and names a file that cannot be read', async () => {
  const home = scratchHome({ 'skills/old/SKILL.md': Buffer.from([0xb0, 0xa1, 0xff]) })
  const cwd = repositoryIn(home, { '.agents/skills/notes/SKILL.md': described('notes') })
  expect(await faults(home, 'notes', { cwd })).toEqual(['trust trust'])
  expect((await home.cli(['doctor', '--skill', 'old'])).stdout).toContain(home.path('skills/old/SKILL.md'))
})

test('it finds a session that is older than the pin or the text, or that ignored the rules', async () => {
  const home = await chatHome(NOTES)
  const before = await home.say('Hello')
  home.configure('skills: {auto_load: [notes]}\n')
  const after = await home.say('Hello')
  const ignoring = await home.say('Hello', { ignoreRules: true })
  const of = ({ id }) => faults(home, 'notes', { sessionId: id })
  expect([await of(before), await of(after), await of(ignoring)]).toEqual([
    ['session newSession'],
    [],
    ['rules newSession'],
  ])
  home.write({ 'skills/notes/SKILL.md': `${described('notes')}More.` })
  expect(await of(after)).toEqual(['session newSession'])
})

test('each bad pin has its one fix, and the list keeps its order and comments', async () => {
  const home = scratchHome({
    'config.yaml':
      'skills:\n  auto_load: [Release_Note, off-duty, gone, zzz, a, a/a] # mine\n  disabled: [off-duty]\n',
    ...Object.fromEntries(
      ['release-notes', 'off-duty', '.archive/gone', 'a'].map((dir) => [
        `skills/${dir}/SKILL.md`,
        described(dir.replace(/.*\//, '')),
      ]),
    ),
  })
  expect((await skillsOf(home)).pins.map(({ fix, tokens }) => [fix, tokens > 0])).toMatchObject([
    [{ action: 'repin', to: 'release-notes' }, false],
    [{ action: 'enable', ref: 'off-duty' }, false],
    [{ action: 'restore', folder: 'gone' }, false],
    [undefined, false],
    [undefined, true],
    [undefined, false],
  ])
  await renamePin(home.profile, 'Release_Note', 'release-notes')
  await movePin(home.profile, 'a', 0)
  expect(home.read('config.yaml')).toContain(
    'auto_load: [a, release-notes, off-duty, gone, zzz, a/a] # mine\n',
  )
})

test.each([
  ['Use this skill whenever the user wants to do any of the things in a PDF file', 'vagueCut'],
  ['Release notes', 'vagueWords'],
  ['生成发布说明', undefined],
  ['주문 CSV 합계', undefined],
])('the description %j', (description, code) => {
  expect(vagueness('release-notes', description)?.code).toBe(code)
})

test.runIf(hasCorpus)('few real descriptions are called vague', () => {
  const headers = globSync(join(corpusDir, '**/SKILL.md')).map((path) =>
    readHeader(readFileSync(path), path, ''),
  )
  expect(headers.filter(({ name, description }) => vagueness(name, description)).length).toBeLessThan(
    headers.length * 0.05,
  )
})
