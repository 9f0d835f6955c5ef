// Each limit, far exceeded. Time is this process's CPU time, which a busy machine does not stretch.
import { truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { editConfig } from '#core/config/edit.ts'
import { loadSettings } from '#core/config/settings.ts'
import { attempt } from '#shared/problems/problem.ts'
import { add, asUser, MEMORY, skillsOf, skillStep } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { API_KEY, apiEnv } from '#testing/gateway.ts'
import { skillText } from '#testing/scratch.ts'
import { Gateway } from '../surfaces/gateway/gateway.ts'

const MIB = 2 ** 20

async function quickly(work, seconds = 2) {
  const before = process.cpuUsage()
  const value = await work()
  const { user, system } = process.cpuUsage(before)
  expect((user + system) / 1e6, 'CPU seconds').toBeLessThan(seconds)
  return value
}

const refusal = async (work) => (await quickly(() => attempt(work))).problem?.message
async function skillProblems(home) {
  const { skills, problems } = await quickly(() => skillsOf(home))
  return [...problems, ...skills.flatMap(({ warnings }) => warnings)].map(({ message }) => message).join('\n')
}
const setKey = (home) => () => editConfig(home.profile, () => [[['timezone'], 'UTC']])

/** Sparse, so it costs no disk. Reading it would take far longer than the bound. */
function homeWithHuge(file) {
  const home = scratchHome({ [file]: '' })
  truncateSync(home.path(file), 1900 * MIB)
  return home
}

/** It would expand to 10^20 values. */
const ALIAS_BOMB = Array.from({ length: 21 }, (_, level) =>
  level === 0
    ? 'a0: &a0 [x]'
    : `a${level}: &a${level} [${Array(10)
        .fill(`*a${level - 1}`)
        .join(', ')}]`,
).join('\n')

test('a memory file of over 1 MiB', async () => {
  expect(await refusal(() => asUser(homeWithHuge(MEMORY), add('A')))).toMatch(/MEMORY\.md .* limit of 1 MiB/)
})

test('a SKILL.md of over 1 MiB, found or written', async () => {
  expect(await skillProblems(homeWithHuge('skills/a/SKILL.md'))).toMatch(/SKILL\.md .* limit of 1 MiB/)
  const create = skillStep({ action: 'create', name: 'a', content: skillText('a', 'word '.repeat(MIB)) })
  expect(await refusal(() => asUser(scratchHome(), create))).toMatch(/limit/)
})

test('a config.yaml of over 1 MiB', async () => {
  const home = homeWithHuge('config.yaml')
  expect((await quickly(() => loadSettings(home.profile))).broken.message).toContain('limit of 1 MiB')
  expect(await refusal(setKey(home))).toContain('limit of 1 MiB')
})

test('no edit takes config.yaml or a memory file past the size at which it could be read again', async () => {
  const config = `memory:\n  memory_char_limit: 9000000\n# ${'x'.repeat(MIB - 50)}\n`
  const home = scratchHome({ 'config.yaml': config })
  expect(await refusal(setKey(home))).toContain('limit of 1 MiB')
  expect(await refusal(() => asUser(home, add('word '.repeat(MIB / 4))))).toContain('limit of 1 MiB')
  expect([home.read('config.yaml') === config, home.has(MEMORY)]).toEqual([true, false])
})

test('over 100 aliases, in config.yaml or in a skill', async () => {
  const home = scratchHome({
    'config.yaml': ALIAS_BOMB,
    'skills/a/SKILL.md': skillText('a', 'Steps.', `About.\n${ALIAS_BOMB}`),
  })
  expect(await refusal(setKey(home))).toContain('limit of 100 aliases')
  expect(await skillProblems(home)).toContain('limit of 100 aliases')
})

test('over 16 folder levels', async () => {
  const home = scratchHome({ [`skills/${'d/'.repeat(400)}SKILL.md`]: skillText('deep') })
  expect(await skillProblems(home)).toContain('limit of 16 folder levels')
})

test('an attachment of over 20 MB', async () => {
  const home = await chatHome()
  const attachments = [{ kind: 'text', name: 'big.log', text: 'x'.repeat(20_000_001) }]
  expect(await refusal(() => home.begin('Read it', { attachments }))).toMatch(/big\.log .* limit of 20 MB/)
  expect(home.has('talaria/sessions.db')).toBe(false)
})

test('an API body of over 10 MB', async ({ onTestFinished }) => {
  const home = await chatHome({ '.env': apiEnv() }, { config: 'talaria:\n  api:\n    enabled: true\n' })
  const gateway = new Gateway(home.profile)
  onTestFinished(() => gateway.close())
  await gateway.sync()
  await expect.poll(() => gateway.stateOf('api').status, { timeout: 10_000 }).toBe('running')
  const request = {
    method: 'POST',
    headers: { authorization: `Bearer ${API_KEY}` },
    body: '['.repeat(10_000_001),
  }
  const response = await quickly(() => fetch(`${gateway.stateOf('api').address}/chat/completions`, request))
  expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('10 MB')])
})

test.each([
  ['terminal', { command: 'yes | head -c 50000000' }, /Output cut: [\d,]+ characters/],
  ['read_file', { path: 'lines.txt' }, /Cut after line \d+/],
  ['read_file', { path: 'line.txt' }, /The line is cut here/],
  ['search_files', { pattern: 'word' }, /Cut at 100 results/],
  ['skill_view', { name: 'a' }, /Cut here: the file has more than \d+ characters/],
])('the output of %s is cut, and says so', async (name, input, words) => {
  const home = await chatHome({
    'workspace/lines.txt': 'word\n'.repeat(150_000),
    'workspace/line.txt': 'x'.repeat(900_000),
    'skills/a/SKILL.md': skillText('a', 'word '.repeat(150_000)),
  })
  const reply = JSON.stringify(await quickly(() => home.call(name, input, { source: 'cli' }), 5))
  expect(reply).toMatch(words)
  expect(reply.length).toBeLessThan(150_000)
})
