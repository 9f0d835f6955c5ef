import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { undo } from '#core/changes/history.ts'
import { loadSettings } from '#core/config/settings.ts'
import { withText } from '#core/platform/text/line-ends.ts'
import { loadCatalog } from '#core/skills/catalog.ts'
import { normalizeNewlines } from '#shared/lib/text.ts'
import { codeOf } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'
import { checkDraft } from './editor-check.ts'
import { openSkillFolder, skillHistory } from './editor-folder.ts'
import { checkNewPath, createSkill, deleteSkill, saveSkill, startSkill } from './editor.ts'

const MAIN = 'skills/notes/SKILL.md'
const skillsIn = async ({ profile }, cwd = '') =>
  (await loadCatalog(profile, await loadSettings(profile), cwd || undefined)).skills

async function open(home, name = 'notes') {
  const skill = (await skillsIn(home)).find((one) => one.name === name)
  const { files } = await openSkillFolder(home.profile, skill)
  const at = (path) => files.find((file) => file.path === path)
  return {
    skill,
    files,
    at,
    edit: (path, from, to) => ({ path, origin: at(path), text: at(path).text.replace(from, to) }),
    save: (...changes) => saveSkill(home.profile, skill, changes),
    history: async () =>
      (await skillHistory(home.profile, skill)).map(({ actor, summary }) => `${actor}: ${summary.message}`),
  }
}

const ODD = `---\nname:   notes # mine\ndescription: ${'long '.repeat(300)}\nplatforms: [macOS, iOS]\nx-own: {a: 1}\n---\n\nOld step.  \nLast`
test.each([
  ['LF', (text) => Buffer.from(text)],
  ['CRLF and a BOM', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['two BOMs', (text) => Buffer.from(`\uFEFF\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['mixed line ends', (text) => Buffer.from(text.replace(/(mine|step\. {2})\n/g, '$1\r\n'))],
])('saving the body changes no other byte: %s', async (_, encode) => {
  const home = scratchHome({ [MAIN]: encode(ODD) })
  const { edit, save } = await open(home)
  await save(edit('SKILL.md', 'Old', 'New 단계'))
  expect(readFileSync(home.path(MAIN))).toEqual(encode(ODD.replace('Old', 'New 단계')))
})

test('whatever the line ends, the file reads back as typed, and the same text gives the same bytes', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n', '\r') })
  await fc.assert(
    fc.property(text, text, (old, typed) => {
      const write = (edited) =>
        Buffer.from(withText(Buffer.from(old), 'file', normalizeNewlines(edited))).toString()
      expect(normalizeNewlines(write(typed))).toBe(normalizeNewlines(typed))
      expect(write(old)).toBe(old)
    }),
  )
})

test('an edit, an addition, renames and a removal are one change, and one undo', async () => {
  const home = scratchHome({
    [MAIN]: skillText('notes'),
    'skills/notes/scripts/run.sh': 'echo a\r\n',
    'skills/notes/assets/logo.png': Buffer.from([0x89, 0, 0, 0, 0xff]),
    'skills/notes/old.md': 'old',
    'skills/notes/latin.txt': Buffer.from('café', 'latin1'),
    'skills/notes/inner/SKILL.md': skillText('inner'),
    'skills/notes/.git/HEAD': 'ref',
  })
  chmodSync(home.path('skills/notes/scripts/run.sh'), 0o755)
  symlinkSync('old.md', home.path('skills/notes/link'))
  const { files, at, edit, save, history } = await open(home)
  const before = home.snapshot()
  expect(
    files.map(({ path, text, target, problem }) => [path, problem?.code ?? target ?? typeof text]),
  ).toEqual([
    ['SKILL.md', 'string'],
    ['assets/logo.png', 'undefined'],
    ['latin.txt', 'legacyEncoding'],
    ['link', 'old.md'],
    ['old.md', 'string'],
    ['scripts/run.sh', 'string'],
  ])

  const saved = await save(
    edit('SKILL.md', 'Steps', 'Stages'),
    { ...edit('scripts/run.sh', 'a', 'b'), path: 'scripts/go.sh' },
    { path: 'logo.png', origin: at('assets/logo.png') },
    { path: 'alias', origin: at('link') },
    { path: 'old.md', origin: at('old.md'), removed: true },
    { path: 'references/new.md', text: '' },
  )
  expect(home.list('skills/notes').join(' ')).toBe(
    '.git SKILL.md alias inner latin.txt logo.png references scripts',
  )
  expect(home.read('skills/notes/scripts/go.sh')).toBe('echo b\r\n')
  expect(lstatSync(home.path('skills/notes/scripts/go.sh')).mode & 0o100).toBe(0o100)
  expect(readlinkSync(home.path('skills/notes/alias'))).toBe('old.md')
  expect(await history()).toEqual(['user: 6 edits to skill notes'])

  await undo(home.profile, saved.changeId)
  expect(home.snapshot()).toMatchObject(before)
  expect(home.list('skills/notes').join(' ')).toBe('.git SKILL.md assets inner latin.txt link old.md scripts')
})

test('a linked SKILL.md stays a link, and nothing else is written outside the folder', async () => {
  const home = scratchHome({ 'elsewhere/real.md': skillText('notes'), 'elsewhere/kept.md': 'kept' })
  mkdirSync(home.path('skills/notes'), { recursive: true })
  symlinkSync(home.path('elsewhere/real.md'), home.path(MAIN))
  symlinkSync(home.path('elsewhere'), home.path('skills/notes/references'))
  symlinkSync(home.path('elsewhere/kept.md'), home.path('skills/notes/kept.md'))
  const { at, edit, save } = await open(home)
  const link = { path: 'kept.md', origin: at('kept.md') }

  for (const path of ['../x.md', join(home.base, 'x.md'), 'references/x.md'])
    expect(await codeOf(save({ path, text: 'x' })), path).toBe('skillPathOutside')
  expect(await codeOf(save({ path: 'x.md', origin: { path: '../../elsewhere/kept.md', version: '' } }))).toBe(
    'skillPathOutside',
  )
  expect(await codeOf(save({ ...link, text: 'x' }))).toBe('skillPathOutside')
  expect(await codeOf(save({ ...link, removed: true }, { path: 'kept.md', text: 'x' }))).toBe(
    'editorFileExists',
  )
  expect(await codeOf(save({ path: 'SKILL.md', origin: at('SKILL.md'), removed: true }))).toBe(
    'editorMainStays',
  )

  await save(edit('SKILL.md', 'Steps', 'Stages'), { ...link, removed: true })
  expect(lstatSync(home.path(MAIN)).isSymbolicLink()).toBe(true)
  expect(home.read('elsewhere/real.md')).toContain('Stages')
  expect(home.list('elsewhere')).toEqual(['kept.md', 'real.md'])
  expect(home.read('elsewhere/kept.md')).toBe('kept')
})

test('a new path must be free and usable on every system', async () => {
  const check = (path) => codeOf(() => checkNewPath(path, ['SKILL.md', 'references/a.md']))
  for (const path of ['skill.md', 'references', 'References/A.md', 'references/a.md/b'])
    expect(await check(path), path).toBe('editorFileExists')
  for (const path of ['sub/SKILL.md', '.git/config', 'what?.md', '.'])
    expect(await check(path), path).toBe('editorFileName')
  expect(checkNewPath(' scripts\\./run.sh ', [])).toBe('scripts/run.sh')
})

test('opening a skill starts its history, and an edit that the editor has not seen is never overwritten', async () => {
  const home = scratchHome({
    [MAIN]: skillText('notes'),
    'skills/notes/references/a.md': 'a',
    'skills/notes-2/SKILL.md': skillText('notes-2'),
  })
  const before = home.snapshot()
  const { edit, save, history } = await open(home)
  const other = await open(home, 'notes-2')
  expect(home.snapshot()).toEqual(before)
  await other.save(other.edit('SKILL.md', 'Steps', 'Stages'))

  home.write({ 'skills/notes/references/a.md': 'b', 'skills/notes/new.md': 'theirs' })
  expect(await history()).toEqual([expect.stringMatching(/^outside: .*references\/a\.md/)])
  expect(await codeOf(save(edit('SKILL.md', 'Steps', 'X'), edit('references/a.md', 'a', 'c')))).toBe(
    'fileChanged',
  )
  expect(await codeOf(save({ path: 'new.md', text: 'mine' }))).toBe('editorFileExists')
  expect(home.read(MAIN)).toBe(skillText('notes'))
})

test('a new skill may have a long description with a colon, but not a name that is taken', async () => {
  const home = scratchHome({ [MAIN]: skillText('notes') })
  const description = `Sort mail. Trigger: "a full inbox" #1 ${'and more '.repeat(9)}too`
  const start = (fields) =>
    startSkill(home.profile, { name: 'no', category: 'mail', description, body: 'Steps.\n', ...fields })
  expect(await codeOf(start({ name: 'notes' }))).toBe('editorNameTaken')
  expect(await codeOf(start({ name: 'My Skill' }))).toBe('skillName')
  expect(await codeOf(start({ category: '../up' }))).toBe('skillName')
  expect(await codeOf(start({ description: 'x'.repeat(1025) }))).toBe('descriptionTooLong')

  const { path } = await createSkill(home.profile, 'mail', [{ path: 'SKILL.md', text: await start({}) }])
  expect(path).toBe(home.path('skills/mail/no/SKILL.md'))
  expect((await open(home, 'no')).skill).toMatchObject({ description, warnings: [] })
})

test('validation names lines, shows the cut, and errs exactly where saving would', async () => {
  const before = skillText('notes')
  const home = scratchHome({ [MAIN]: before })
  const check = (text, more = {}) => checkDraft(home.profile, { file: 'SKILL.md', text, before, ...more })
  const remarks = async (text, more = {}) =>
    (await check(text, more)).remarks.map(
      ({ severity, line, problem }) => `${severity} ${line} ${problem.code}`,
    )

  const long = skillText('notes', 'Steps.', `${'😀'.repeat(57)}abcd`)
  expect((await check(long)).index).toMatchObject({ shown: `${'😀'.repeat(57)}...`, lost: 'abcd', chars: 61 })
  expect(await remarks(skillText('notes', 'Steps.', 'x'.repeat(60)))).toEqual([])
  const colon = skillText('notes', 'Steps.', 'Sort mail. Trigger: inbox')
  expect(await remarks(`${colon}More.`, { before: colon })).toEqual(['warning 3 frontMatterInvalid'])
  expect(await remarks(before, { before: undefined, category: '' })).toEqual(['error 2 editorNameTaken'])

  for (const [text, expected] of [
    [colon, 'error 3 frontMatterInvalid'],
    [skillText('notes', ''), 'error 7 skillBodyEmpty'],
    ['Only a body', 'error 1 frontMatterIncomplete'],
    [long, 'warning 3 editorDescriptionCut'],
    [skillText('minutes'), 'warning 2 editorRenamed'],
  ]) {
    writeFileSync(home.path(MAIN), before)
    expect(await remarks(text)).toEqual([expected])
    const { at, save } = await open(home)
    const [severity, , code] = expected.split(' ')
    expect(await codeOf(save({ path: 'SKILL.md', origin: at('SKILL.md'), text }))).toBe(
      severity === 'error' ? code : 'ok',
    )
  }
})

test('deleting a shadowed skill never deletes the one that shadows it', async () => {
  const home = scratchHome({
    'config.yaml': 'skills:\n  external_dirs: [team]\n',
    [MAIN]: skillText('notes'),
    'team/notes/SKILL.md': skillText('notes'),
  })
  const [own, shadowed] = await skillsIn(home)
  expect(await codeOf(deleteSkill(home.profile, shadowed))).toBe('editorShadowed')
  expect(home.has(MAIN)).toBe(true)
  await deleteSkill(home.profile, own)
  expect([home.has(MAIN), home.has('team/notes/SKILL.md')]).toEqual([false, true])
})

test('a project’s skill is changed only once the project is trusted, and in the project', async () => {
  const own = 'repo/.agents/skills/notes/SKILL.md'
  const home = scratchHome({ [MAIN]: skillText('notes'), 'repo/.git/HEAD': '', [own]: skillText('notes') })
  const repo = home.path('repo')
  const skill = async () => (await skillsIn(home, repo)).find(({ source }) => source === 'project')
  const save = async () => saveSkill(home.profile, await skill(), [{ path: 'references/a.md', text: 'a' }])
  expect(await codeOf(save)).toBe('editorWithheld')

  home.write({ 'config.yaml': `skills:\n  trusted_project_dirs: [${JSON.stringify(repo)}]\n` })
  await save()
  expect(home.read('repo/.agents/skills/notes/references/a.md')).toBe('a')
  await deleteSkill(home.profile, await skill(), repo)
  expect([home.has(MAIN), home.has(own)]).toEqual([true, false])
})
