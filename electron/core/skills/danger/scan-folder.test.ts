import { execFileSync } from 'node:child_process'
import { readdirSync, symlinkSync, truncateSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { verdictOf } from '#shared/skills/scan.ts'
import { corpusDir, createScratch, hasCorpus, skillText } from '#testing/scratch.ts'
import { scanSkillFolders } from './scan-folder.ts'

function skillWith(files = {}) {
  const skill = createScratch({ 'SKILL.md': skillText('tidy'), ...files })
  onTestFinished(() => skill.remove())
  const findings = () => scanSkillFolders.run([skill.dir]).flat()
  const scan = () => findings().map(({ severity, file, reason }) => `${severity} ${file} ${reason.code}`)
  return { ...skill, findings, scan }
}

test('every file is read, whatever its name, folder or encoding', () => {
  const { scan } = skillWith({
    '.hidden/run': 'rm -rf ~\n',
    'marked.sh': Buffer.from('\xff\xfe\nrm -rf ~\n', 'latin1'),
    'node_modules/a/stray.sh': Buffer.from('# caf\xe9\0\nrm -rf ~\n', 'latin1'),
    'text.png': 'rm -rf ~\n',
    'wide.ps1': Buffer.from('\uFEFFrm -rf ~\r\n', 'utf16le'),
  })
  expect(scan()).toEqual([
    'critical .hidden/run dangerDestroys',
    'critical marked.sh dangerDestroys',
    'critical node_modules/a/stray.sh dangerDestroys',
    'critical text.png dangerDestroys',
    'critical wide.ps1 dangerDestroys',
    // Read as the UTF-16 that it claims to be, it holds a direction override.
    'high marked.sh scanInvisible',
    'medium node_modules/a/stray.sh dangerOpaque',
  ])
})

test('programs and archives call for caution, and pictures do not', () => {
  const bytes = (start) => Buffer.from(`${start}\0\0\0\xff`, 'latin1')
  const { scan } = skillWith({
    'logo.png': bytes('\x89PNG'),
    'tool.png': bytes('\x7fELF'),
    'a.zip': bytes('PK'),
  })
  expect(scan()).toEqual(['high a.zip dangerOpaque', 'high tool.png dangerProgram'])
})

test('a link may not lead out, even to what is not there yet', () => {
  const { scan, path, userHome } = skillWith()
  for (const [name, target] of Object.entries({
    in: 'SKILL.md',
    loop: '.',
    out: userHome,
    later: '../later',
  }))
    symlinkSync(target, path(name))
  expect(scan()).toEqual([
    'critical later dangerLinkOut',
    'critical out dangerLinkOut',
    'medium loop dangerLinkNowhere',
  ])
})

test('what cannot be read is critical', () => {
  const { scan, path } = skillWith({ 'long.txt': '' })
  execFileSync('mkfifo', [path('pipe')])
  truncateSync(path('long.txt'), 5 * 2 ** 20)
  expect(scan().slice(0, 2)).toEqual(['critical long.txt dangerTooLong', 'critical pipe dangerUnreadable'])
  truncateSync(path('long.txt'), 65 * 2 ** 20)
  expect(scan()).toEqual(['critical  dangerTooLarge'])
  expect(scanSkillFolders.run([path('absent')]).map(verdictOf)).toEqual(['dangerous'])
})

test('size is noted without changing the verdict', () => {
  const many = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`${index}.md`, 'text']))
  expect(skillWith({ ...many, 'big.md': 'words '.repeat(200_000) }).scan()).toEqual([
    'medium  dangerManyFiles',
    'medium  dangerLargeSkill',
    'medium big.md dangerLargeFile',
  ])
})

test('findings are kept until their file changes, even to the same size', async () => {
  const skill = skillWith({ 'a.sh': 'rm -rf ~' })
  const { findings } = skill
  await sleep(2100)
  const [first] = findings()
  expect(first?.file).toBe('a.sh')
  expect(findings()[0]).toBe(first)
  skill.write({ 'a.sh': 'rm -rf x' })
  expect(findings()).toEqual([])
})

test.skipIf(!hasCorpus)('at most 2% of real skills are called dangerous', { timeout: 60_000 }, () => {
  const dirs = readdirSync(corpusDir, { recursive: true, withFileTypes: true })
    .filter(({ name }) => name === 'SKILL.md')
    .map(({ parentPath }) => parentPath)
  const dangerous = scanSkillFolders.run(dirs).filter((findings) => verdictOf(findings) === 'dangerous')
  expect(dirs.length).toBeGreaterThan(100)
  expect(dangerous.length / dirs.length).toBeLessThanOrEqual(0.02)
})
