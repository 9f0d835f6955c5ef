import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'

test.each([
  'nope',
  'memory',
  'memory add',
  'memory add x -t',
  'memory add x --jsno',
  'memory add x -t nope',
  'memory approval maybe',
  '-p',
  'chat',
  'chat -q',
  'chat -q x --query-file y',
  'chat -q x --format xml',
  'chat -q x --max-turns 0',
  'chat -q x -c -r y',
  'chat -q x -r y --ignore-rules',
  'chat -q x --base-url=',
  'chat -q x --resume=',
])('"%s" is a usage error', async (line) => {
  const home = scratchHome()
  expect(await home.cli(line.split(' '))).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/error|Usage/),
  })
  expect(home.list('')).toEqual([])
})

test.each([
  ['--version', /^\d+\.\d+/],
  ['--help', /chat/],
  ['help chat', /--ignore-rules/],
  ['memory add --help', /--target/],
])('"%s" prints to stdout', async (line, said) => {
  expect(await scratchHome().cli(line.split(' '))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(said),
    stderr: '',
  })
})

test('config gets, sets and unsets, keeps comments and masks keys', async () => {
  const home = scratchHome({ 'config.yaml': '# mine\nother: 1\n' })
  const config = (...args) => home.cli(['config', ...args])
  expect((await config('get', 'memory.memory_char_limit', '--json')).json()).toBe(2200)
  await config('set', 'other', '-5')
  expect(home.read('config.yaml')).toBe('# mine\nother: -5\n')
  const outputs = [await config('set', 'OPENAI_API_KEY', 'sk-secret'), await config('get', 'OPENAI_API_KEY')]
  expect(home.read('.env')).toBe('OPENAI_API_KEY=sk-secret\n')
  expect(JSON.stringify(outputs)).not.toContain('sk-secret')
  await config('unset', 'other')
  expect(await config('get', 'other')).toMatchObject({ code: 1, stdout: '' })
  expect((await config('path')).stdout).toBe(`${home.path('config.yaml')}\n`)
})

test('commands go to -p, wherever it stands, and otherwise to active_profile', async () => {
  const home = scratchHome()
  await home.cli(['profile', 'create', 'work'])
  await home.cli(['-p', 'work', 'memory', 'add', 'A'])
  await home.cli(['profile', 'use', 'work'])
  await home.cli(['memory', 'add', 'B'])
  await home.cli(['memory', 'add', 'C', '--profile', 'default'])
  expect([home.read('profiles/work/memories/MEMORY.md'), home.read('memories/MEMORY.md')]).toEqual([
    'A\n§\nB',
    'C',
  ])
  expect((await home.cli(['profile', 'list', '--json'])).json()).toMatchObject([
    { name: 'default', active: false },
    { name: 'work', active: true },
  ])
  home.write({ active_profile: 'gone\n' })
  expect(await home.cli(['memory', 'add', 'D'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('gone'),
  })
})

test('under TALARIA_AGENT=1 it writes as the agent, and neither approves nor configures', async () => {
  const home = scratchHome({
    'config.yaml': 'memory:\n  write_approval: true\n',
    'skills/a/SKILL.md': skillText('a'),
    ...pendingRecord('0000000a', 'memory', { action: 'add', target: 'memory', content: 'A' }),
  })
  const asAgent = (line) => home.cli(line.split(' '), { env: { TALARIA_AGENT: '1' } })
  const before = home.snapshot()
  const forbidden = [
    'memory approve all',
    'memory reject all',
    'memory approval off',
    'memory undo 1',
    'config set a b',
    'config unset memory',
    'skills pin a',
    'profile create x',
    'profile use default',
  ]
  for (const line of forbidden)
    expect(await asAgent(line), line).toMatchObject({ code: 1, stderr: expect.stringMatching(/agent/i) })
  expect(home.snapshot()).toEqual(before)
  expect((await asAgent('memory add B')).stdout).toContain('Not saved yet')
  expect([home.list('pending/memory').length, home.has('memories/MEMORY.md')]).toEqual([2, false])
})

test('a misspelt setting is set with a warning, and one of Hermes’s own without', async () => {
  const home = scratchHome()
  const warningOf = async (key) => (await home.cli(['config', 'set', key, 'true'])).stderr
  expect(await warningOf('memory.write_aproval')).toContain('Did you mean memory.write_approval?')
  expect(await warningOf('memory.write_approval')).toBe('')
  expect(await warningOf('display.compact')).toBe('')
  expect(home.read('config.yaml')).toContain('write_aproval: true')
})
