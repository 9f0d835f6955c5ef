import { existsSync, globSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { failure, logFault, logTo } from '#shared/problems'
import { chatHome } from '#testing/chat.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { projectDir } from '#testing/scratch.ts'
import { appendToLog, logPath } from './log.ts'

const KEY = 'sk-or-v1-0123456789abcdef0123456789abcdef'

test('an entry has the stack and the cause, and nothing that an error quotes', () => {
  const entries: string[] = []
  logTo((entry) => entries.push(entry))
  onTestFinished(() => logTo(() => undefined))
  const cause = failure('fileUnreadable', { path: 'diary.txt', cause: KEY })
  logFault('sending', new TypeError(`Bad key ${KEY}\n    at my allergy (diary.txt:1:1)`, { cause }))
  logFault('sending', KEY)
  expect(entries).toEqual([
    expect.stringMatching(/^sending: TypeError\n +at .*log\.test\.ts[^]*caused by \w+ fileUnreadable/),
    'sending: a thrown string',
  ])
  expect(entries.join()).not.toMatch(/sk-or|allergy|diary/)
})

test('it keeps two files of half a megabyte', () => {
  const path = logPath(scratchHome().host)
  for (let entry = 0; entry < 200; entry++) appendToLog(path, 'test', `${entry} ${'x'.repeat(10_000)}`)
  const files = globSync(join(dirname(path), '*'))
  expect(files.toSorted()).toEqual([path, `${path}.1`])
  for (const file of files) expect(statSync(file).size).toBeLessThan(520_000)
  expect(readFileSync(path, 'utf8')).toContain('test 199 ')
})

test('ordinary work logs nothing, and the diagnostics hold a fault but no key or text', async () => {
  const home = await chatHome(
    { '.env': `OPENAI_API_KEY=${KEY}\n` },
    { config: 'memory: {memory_char_limit: 3000}\n' },
  )
  const add = { action: 'add', target: 'user', content: 'Allergic to peanuts' }
  home.model.reply({
    calls: [
      { name: 'memory', input: add },
      { name: 'terminal', input: { command: 'ls' } },
    ],
  })
  for (const args of [['chat', '-q', 'I am allergic to peanuts'], ['skills', 'list'], ['doctor']])
    await home.cli(args)
  expect(home.read('memories/USER.md')).toContain('peanuts')
  expect(existsSync(logPath(home.host))).toBe(false)

  home.write({
    'talaria/skills.db': 'Not a database',
    'skills/a/SKILL.md': '---\nname: a\ndescription: A.\n---\nA',
  })
  await home.cli(['chat', '-q', 'Peanuts again', '-s', 'a'])
  const { stdout, code } = await home.cli(['doctor', '--diagnostics'])
  expect(code).toBe(0)
  expect(stdout).toMatch(/^Talaria \d[^]*memory\.memory_char_limit=3000[^]*databaseCorrupt\n +at /)
  expect(stdout).not.toMatch(/sk-or|peanuts|127\.0\.0\.1/i)
})

test('a catch that drops its error says why', () => {
  const DROPS = /\.catch\(\(\) =>|\} catch \{/
  const silent = globSync(join(projectDir, '{electron,renderer,shared}/**/*.{ts,tsx}'))
    .filter((path) => !path.includes('.test.'))
    .flatMap((path) => {
      const lines = readFileSync(path, 'utf8').split('\n')
      const isExplained = (at) =>
        lines.slice(Math.max(0, at - 4), at + 2).some((line) => /\/\/ |\/\*\* |throw /.test(line))
      return lines.flatMap((line, at) =>
        DROPS.test(line) && !isExplained(at) ? `${relative(projectDir, path)}:${at + 1}` : [],
      )
    })
  expect(silent).toEqual([])
})
