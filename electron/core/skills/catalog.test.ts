import { globSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { setPinned } from '#core/features/skill-library/pins.ts'
import { asUser, codeOf, patch, skillsOf, skillStep } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { corpusDir, fixturesDir, hasCorpus, skillText } from '#testing/scratch.ts'
import { loadCatalog } from './catalog.ts'
import { readFrontMatter } from './front-matter.ts'

const only = async (text) => (await skillsOf(scratchHome({ 'skills/a/SKILL.md': text }))).skills[0]
const catalogOf = async ({ profile }) => loadCatalog(profile, await loadSettings(profile))

test('a colon in a description costs only a warning', async () => {
  const description = 'Sort mail. Trigger: a full inbox'
  expect(await only(skillText('mail', 'Body', description))).toMatchObject({
    name: 'mail',
    description,
    blocked: undefined,
    warnings: [{ code: 'frontMatterFault', line: 3 }],
  })
})

const FOLDED = skillText('a', 'Body', '>-\n  One\n  two')
test.each([FOLDED, FOLDED.replaceAll('\n', '\r\n'), `\uFEFF${FOLDED}`, FOLDED.replaceAll('---', '--- ')])(
  'folds the description of %j',
  async (text) => {
    expect(await only(text)).toMatchObject({ description: 'One two', warnings: [] })
  },
)

test('front matter is never evaluated', async () => {
  const skill = await only('---js\n{ name: (globalThis.evaluated = "x") }\n---\nBody')
  expect([skill.name, skill.warnings[0].code, globalThis.evaluated]).toEqual([
    'a',
    'frontMatterFault',
    undefined,
  ])
})

test('only a line of three hyphens closes the front matter', () => {
  expect(readFrontMatter('---\nname: a\n-----\ndescription: b\n--- \nBody')).toMatchObject({
    fields: { name: 'a', description: 'b' },
    body: 'Body',
  })
})

test('a linked skill is found once, and bad links are reported', async () => {
  const home = scratchHome({ 'elsewhere/a/SKILL.md': skillText('a'), 'skills/b/SKILL.md': skillText('b') })
  const links = { a: '../elsewhere/a', again: 'b', dangling: 'nowhere', loop: '.', self: 'self' }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, home.path('skills', name))
  const { skills, problems } = await skillsOf(home)
  expect(skills.map(({ name }) => name)).toEqual(['a', 'b'])
  expect(problems.map(({ code }) => code)).toEqual(['linkRepeats', 'danglingLink', 'linkCycle', 'linkCycle'])
  expect((await setPinned(home.profile, 'a', true)).changed).toBe(true)
  expect(
    await codeOf(asUser(home, skillStep({ action: 'create', name: 'a', content: skillText('a') }))),
  ).toBe('skillExists')
})

test('a skills folder that links to nothing is reported', async () => {
  const home = scratchHome()
  symlinkSync('unmounted', home.path('skills'))
  expect((await skillsOf(home)).problems).toMatchObject([{ code: 'danglingLink' }])
})

test('two skills with one name need their category, and hide a lower tier', async () => {
  const text = skillText('dup')
  const catalog = await catalogOf(
    scratchHome({
      'skills/x/dup/SKILL.md': text,
      'skills/y/dup/SKILL.md': text,
      'team/z/dup/SKILL.md': text,
      'config.yaml': 'skills:\n  external_dirs: [team, absent]\n',
    }),
  )
  expect(catalog.skills.map(({ ref, warnings, blocked }) => [ref, (blocked ?? warnings[0]).code])).toEqual([
    ['x/dup', 'skillNameShared'],
    ['y/dup', 'skillNameShared'],
    ['z/dup', 'skillShadowed'],
  ])
  expect(catalog.resolve('dup').problem.code).toBe('skillAmbiguous')
  expect(catalog.resolve('y/dup').value.category).toBe('y')
})

test('folder and name both resolve', async () => {
  const catalog = await catalogOf(scratchHome({ 'skills/notes/SKILL.md': skillText('meeting-notes') }))
  expect(['notes', 'meeting-notes'].map((name) => catalog.resolve(name).value.name)).toEqual([
    'meeting-notes',
    'meeting-notes',
  ])
})

test('odd front matter loads, and saving the body leaves its bytes alone', async () => {
  const head = `\uFEFF---\r\nname:  a\r\nodd: 1 # c\r\ndescription: ${'d'.repeat(1100)}\r\nplatforms: [macOS, iOS]\r\n---\r\n`
  const home = scratchHome({ 'skills/a/SKILL.md': `${head}Old\r\n` }, { platform: 'darwin' })
  expect((await skillsOf(home)).skills).toMatchObject([{ blocked: undefined, warnings: [] }])
  await asUser(home, skillStep(patch('a', 'Old', 'New\nline')))
  expect(home.read('skills/a/SKILL.md')).toBe(`${head}New\r\nline\r\n`)
  await asUser(
    home,
    skillStep({ action: 'edit', name: 'a', content: `${head.slice(1).replaceAll('\r', '')}Whole\n` }),
  )
  expect(home.read('skills/a/SKILL.md')).toBe(`${head}Whole\r\n`)
})

test('what is past a limit or misnamed is reported, and the rest loads', async () => {
  const { skills, problems } = await skillsOf(
    scratchHome({
      'skills/big/SKILL.md': 'a'.repeat(2 ** 20 + 1),
      [`skills/${'d/'.repeat(17)}SKILL.md`]: skillText('too-deep'),
      [`skills/${'e/'.repeat(16)}SKILL.md`]: skillText('deep'),
      'skills/lower/skill.md': skillText('lower'),
      'skills/.archive/old/SKILL.md': skillText('old'),
    }),
  )
  expect(skills.map(({ name }) => name)).toEqual(['deep'])
  expect(problems.map(({ code }) => code)).toEqual(['fileTooLarge', 'foldersTooDeep', 'skillFileName'])
})

test('stops at 20,000 skills and says so', { tags: 'long' }, async () => {
  const files = Array.from({ length: 20_001 }, (_, n) => [`skills/c${n % 100}/s${n}/SKILL.md`, ''])
  const home = scratchHome(Object.fromEntries(files))
  const before = process.cpuUsage()
  const { skills, problems } = await skillsOf(home)
  expect(process.cpuUsage(before).user / 1e6, 'CPU seconds').toBeLessThan(15)
  expect(problems[0].message).toContain('limit of 20,000')
  expect([skills.length, problems.map(({ code }) => code)]).toEqual([20_000, ['tooManySkills']])
})

test('every real skill is listed, with a description', async () => {
  const dir = hasCorpus ? corpusDir : join(fixturesDir, 'pending-home', 'skills')
  const { skills, problems } = await skillsOf(
    scratchHome({ 'config.yaml': `skills:\n  external_dirs: [${JSON.stringify(dir)}]\n` }),
  )
  const onDisk = globSync(['**/SKILL.md', '**/.*/**/SKILL.md'], { cwd: dir }).map((path) => join(dir, path))
  expect(new Set(skills.map(({ path }) => path))).toEqual(new Set(onDisk))
  expect(skills).toHaveLength(hasCorpus ? 225 : 1)
  expect([problems, skills.filter(({ description }) => !description)]).toEqual([[], []])
})
