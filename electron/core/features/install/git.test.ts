import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { valueAt } from '#shared/lib/values.ts'
import { codeOf } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { createRepository } from '#testing/repository.ts'
import { skillText } from '#testing/scratch.ts'
import { openSource } from './open-source.ts'
import { parseGitUrl } from './source.ts'

function setUp(files = {}) {
  const home = scratchHome()
  const repository = createRepository(home, { 'skills/pdf/SKILL.md': skillText('pdf', 'One.'), ...files })
  const temporary = join(home.base, 'temporary')
  mkdirSync(temporary)
  vi.stubEnv('TMPDIR', temporary)
  onTestFinished(() => void vi.unstubAllEnvs())

  async function fetchSkill(url, options = {}, host = home.host) {
    await using source = await openSource(host, parseGitUrl(url), options)
    const skill = await source.read(source.offer.skills[0] ?? expect.fail())
    return { ...skill, text: Buffer.from(skill.files[0]?.bytes ?? []).toString() }
  }
  return { home, repository, fetchSkill, clones: () => readdirSync(temporary) }
}

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return `http://127.0.0.1:${Number(valueAt(server.address(), ['port']))}/skills.git`
}

test('a branch, a tag, a commit and a web page each find their version, and no clone is left', async () => {
  const { repository, fetchSkill, clones } = setUp()
  const first = repository.git('rev-parse', 'HEAD')
  repository.git('tag', '--annotate', '--message=one', 'v1')
  repository.git('branch', 'fix/old')
  const second = repository.commit({ 'skills/pdf/SKILL.md': skillText('pdf', 'Two.') })
  repository.serveAs('https://git.invalid/a/b')

  expect(await fetchSkill(repository.url)).toMatchObject({
    commit: second,
    source: { ref: '', path: 'skills/pdf' },
  })
  for (const ref of ['v1', 'fix/old:skills', first])
    expect(await fetchSkill(`${repository.url}#${ref}`)).toMatchObject({
      commit: first,
      text: skillText('pdf', 'One.'),
    })
  const page = await fetchSkill('https://git.invalid/a/b/tree/fix/old/skills/pdf')
  expect(page.source).toEqual({
    kind: 'git',
    url: 'https://git.invalid/a/b',
    ref: 'fix/old',
    path: 'skills/pdf',
  })
  expect((await fetchSkill('https://git.invalid/a/b/tree/main/skills/pdf')).commit).toBe(second)
  expect(clones()).toEqual([])
})

test('no hook or filter runs, no submodule is fetched, and the bytes are the committed ones', async () => {
  const { home, repository, fetchSkill } = setUp({ '.gitattributes': '*.md filter=mark eol=crlf\n' })
  const other = createRepository(home, { 'SKILL.md': skillText('other') }, 'other')
  repository.git('-c', 'protocol.file.allow=always', 'submodule', 'add', other.url, 'skills/pdf/other')
  repository.commit()
  const mark = join(home.base, 'ran')
  writeFileSync(join(home.userHome, 'post-checkout'), `#!/bin/sh\ntouch ${mark}\n`, { mode: 0o755 })
  const settings = {
    'core.hooksPath': home.userHome,
    'filter.mark.smudge': `touch ${mark}`,
    'submodule.recurse': 'true',
  }
  for (const setting of Object.entries(settings)) repository.git('config', '--global', ...setting)

  const { files, text } = await fetchSkill(
    repository.url,
    {},
    { ...home.host, env: { ...home.env, GIT_DIR: join(other.dir, '.git') } },
  )
  expect(files.map(({ file }) => file)).toEqual(['SKILL.md'])
  expect(text).toBe(skillText('pdf', 'One.'))
  expect(existsSync(mark)).toBe(false)
  expect(other.git('status', '--short', '--branch')).toBe('## main')
})

test('each failure names its cause and leaves no clone', async () => {
  const { home, repository, fetchSkill, clones } = setUp({ 'docs/big.bin': randomBytes(2 ** 20) })
  symlinkSync(home.userHome, join(repository.dir, 'out'))
  repository.commit()
  const { url } = repository

  await expect(fetchSkill(`${url}#absent`)).rejects.toThrow(/couldn't find remote ref absent/)
  await expect(fetchSkill(`${url}-absent`)).rejects.toThrow(/does not appear to be a git repository/)
  expect(await codeOf(fetchSkill(`${url}#:absent`))).toBe('installPathMissing')
  expect(await codeOf(fetchSkill(`${url}#:out`))).toBe('installPathMissing')
  expect(await codeOf(fetchSkill(`${url}#:docs`))).toBe('installNoSkills')
  expect(await codeOf(fetchSkill(url, { mostBytes: 2 ** 20 }))).toBe('installTooLarge')
  expect(await codeOf(fetchSkill(url, {}, { ...home.host, env: { PATH: home.userHome } }))).toBe(
    'installNoGit',
  )
  expect(clones()).toEqual([])
})

test('a server that asks for a password or never answers does not hang it', async () => {
  const { fetchSkill, clones } = setUp()
  const locked = await serve((_, response) => response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end())
  await expect(fetchSkill(locked)).rejects.toThrow(/prompts disabled/)
  const silent = await serve(() => undefined)
  expect(await codeOf(fetchSkill(silent, { timeoutMs: 500 }))).toBe('installTimeout')
  expect(await codeOf(fetchSkill(silent, { signal: AbortSignal.timeout(300) }))).toBe('installClosed')
  expect(clones()).toEqual([])
})
