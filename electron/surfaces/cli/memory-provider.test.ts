import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { chatHome, never } from '#testing/chat.ts'
import { closing, mem0Home } from '#testing/recall-home.ts'
import { startHoncho, startMem0 } from '#testing/recall-servers.ts'
import { projectDir } from '#testing/scratch.ts'

test('setup asks first, a chat and a write then sync, and off says what remains', async () => {
  const mem0 = await closing(startMem0({ key: 'm0-test-key' }))
  const home = await chatHome()
  const before = home.snapshot()
  const setup = ['memory', 'setup', 'mem0', '--url', mem0.url, '--key-stdin']
  const stdin = 'm0-test-key\r\n'

  const unasked = await home.cli(setup, { stdin })
  expect(unasked).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(mem0.url),
    stderr: expect.stringContaining('--yes'),
  })
  for (const args of [
    [...setup, '--yes'],
    ['memory', 'off'],
  ])
    expect((await home.cli(args, { stdin, env: { TALARIA_AGENT: '1' } })).stderr).toContain('may not')
  expect((await home.cli(['memory', 'setup', 'hindsight'])).code).toBe(2)
  expect([home.snapshot(), mem0.requests]).toEqual([before, []])

  expect((await home.cli([...setup, '--yes'], { stdin })).stdout).toMatch(
    /would send to Mem0 at [^]*The connection works/,
  )
  home.model.reply({ text: 'Noted.' })
  await home.cli(['chat', '-q', 'I like tea'])
  await home.cli(['memory', 'add', 'Uses vim'])
  const flags = ['--ignore-user-config', '-m', 'scripted', '--base-url', home.model.url]
  expect((await home.cli(['chat', '-q', 'PRIVATE', ...flags])).code).toBe(0)
  expect([mem0.turns(), mem0.stored()]).toEqual([[['I like tea', 'Noted.']], ['Uses vim']])
  expect(mem0.heard()).not.toContain('PRIVATE')
  expect((await home.cli(['memory', 'status', '--json'])).json()).toMatchObject({
    provider: 'mem0',
    state: 'on',
    address: mem0.url,
    unsent: 0,
  })

  expect((await home.cli(['memory', 'off'])).stdout).toMatch(/remains at .* DELETE http/)
  expect((await home.cli(['memory', 'sync'])).code).toBe(1)
}, 60_000)

test('a hung provider holds no command up, and two processes later send each item once, in order', async () => {
  const { home, mem0 } = await mem0Home({ options: 'wait_ms: 200, exit_wait_ms: 400' })
  mem0.fail(() => ({ hold: never }))
  home.model.reply({ text: 'Answer.' })
  const chat = await home.cli(['chat', '-Q', '-q', 'one'])
  expect(chat).toMatchObject({ code: 0, stdout: 'Answer.\n' })
  expect(chat.stderr).toMatch(/Nothing was recalled[^]*Not yet in external memory: 1/)
  for (const text of ['two', 'three']) await home.talk(text)
  expect((await home.cli(['memory', 'status'])).stdout).toMatch(/Unsent +3[^]*did not answer in time/)

  mem0.fail(() => ({ hold: new Promise((done) => setTimeout(done, 300)) }))
  await Promise.all([home.cli(['memory', 'sync']), home.cli(['memory', 'sync'])])
  expect(mem0.turns().map(([text]) => text)).toEqual(['one', 'two', 'three'])
}, 60_000)

const IN_TERMINAL = `
import os, pty, sys
answers = dict(zip([b'Provider', b'Address', b'API key', b'[y/N]'], sys.argv[1].split(',')))
def read(fd):
    data = os.read(fd, 65536)
    for question in [asked for asked in answers if asked in data]:
        os.write(fd, answers.pop(question).encode() + b'\\r')
    return data
sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[2:], read)))`

test.each([
  ['', 0],
  ['y', 1],
])(
  'on a terminal the key is not shown, and the answer %j leads to %i requests',
  async (answer, requests) => {
    const honcho = await closing(startHoncho({ key: 'hch-typed' }))
    const home = await chatHome()
    const command = [process.execPath, join(projectDir, 'bin', 'talaria.js'), 'memory', 'setup']
    const answers = ['honcho', honcho.url, 'hch-typed', answer].join()
    const { stdout } = await promisify(execFile)('python3', ['-c', IN_TERMINAL, answers, ...command], {
      env: home.env,
    }).catch((error) => error)
    expect(stdout).toContain(`Send conversations to ${honcho.url}?`)
    expect(stdout).not.toContain('hch-typed')
    expect(stdout.includes('The connection works')).toBe(requests > 0)
    expect([honcho.requests.length, home.has('.env')]).toEqual([requests, requests > 0])
  },
  30_000,
)
