import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addJob } from '#core/schedules/manage.ts'
import { chatHome, never } from '#testing/chat.ts'
import { startCli } from '#testing/cli.ts'
import { startPython } from '#testing/processes.ts'
import { jobsFile, ONE_OFF, storedJob, storedJobs } from '#testing/schedules.ts'
import { skillText } from '#testing/scratch.ts'

async function holdLock(home, name) {
  const python = startPython(
    home,
    `import fcntl, sys\nf = open(${JSON.stringify(home.path('cron', name))}, 'w')\nfcntl.flock(f, fcntl.LOCK_EX)\nprint('held')\nsys.stdin.readline()`,
  )
  await python.line()
  return python
}

test('a job from add to remove', async () => {
  const home = await chatHome(
    { 'skills/notes/SKILL.md': skillText('notes') },
    { config: 'timezone: Asia/Seoul\n' },
  )
  const cron = (...args) => home.cli(['cron', ...args])
  const added = await cron(
    'create',
    '0 9 * * 1-5',
    '- sum up',
    '--name',
    'Digest',
    '--skill',
    'notes',
    '--deliver',
    'local',
    '--json',
  )
  const { id } = added.json()
  expect(added.json()).toMatchObject({
    prompt: '- sum up',
    skills: ['notes'],
    nextRunAt: expect.stringMatching(/T09:00:00\+09:00$/),
  })
  expect((await cron('list')).stdout).toContain('At 9:00 AM, Monday through Friday; next ')
  expect((await cron('edit', 'digest', '--schedule', '30m', '--remove-skill', 'notes')).stdout).toContain(
    'Every 30 minutes',
  )
  expect((await cron('pause', id)).stdout).toContain('paused')
  home.model.reply({ text: 'All quiet.' })
  expect(await cron('run', id)).toMatchObject({ code: 0, stdout: 'All quiet.\n' })
  expect((await cron('output', id, '--json')).json()).toMatchObject({ status: 'ok', text: 'All quiet.' })
  await cron('resume', id)
  expect((await cron('list', '--json')).json()).toMatchObject([
    { state: 'scheduled', skills: [], last: { status: 'ok' } },
  ])
  await cron('remove', id)
  expect([storedJobs(home), home.list('cron/output')]).toEqual([[], []])
}, 60_000)

test('the agent may only look, and what only Hermes does is refused', async () => {
  const home = await chatHome(jobsFile(storedJob('a'), storedJob('s', { script: 'x.sh' })))
  const before = home.snapshot()
  const env = { TALARIA_AGENT: '1' }
  for (const args of ['add 1h Go', 'edit a --name x', 'pause a', 'resume a', 'run a', 'remove a', 'tick'])
    expect(await home.cli(['cron', ...args.split(' ')], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('schedules'),
    })
  expect((await home.cli(['cron', 'list'], { env })).stdout).toContain('Left to Hermes: It runs a script')
  expect(await home.cli(['cron', 'add', '1h', 'Go', '--deliver', 'telegram'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--deliver telegram'),
  })
  expect(home.snapshot()).toEqual(before)
  expect(await home.cli(['cron', 'run', 's'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('script'),
  })
  expect(home.model.requests).toEqual([])
}, 60_000)

test('five processes that tick at once fire each job once', async () => {
  const home = await chatHome(jobsFile(storedJob('a'), storedJob('o', ONE_OFF)))
  const results = await Promise.all(Array.from({ length: 5 }, () => home.cli(['cron', 'tick', '--json'])))
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0])
  expect(results.flatMap((result) => result.json().map(({ id }) => id))).toHaveLength(2)
  expect(home.model.requests).toHaveLength(2)
  expect(storedJobs(home).map(({ repeat }) => repeat.completed)).toEqual([1, 1])
}, 60_000)

test('Hermes’s locks are heeded', async () => {
  const home = await chatHome(jobsFile(storedJob('a')), { host: { lockTimeoutMs: 200 } })
  const before = home.read('cron/jobs.json')
  const ticking = await holdLock(home, '.tick.lock')
  expect(await home.cli(['cron', 'tick'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Another scheduler'),
  })
  expect((await home.cli(['cron', 'run', 'a'])).code).toBe(1)
  await ticking.kill()

  const editing = await holdLock(home, '.jobs.lock')
  await expect(addJob(home.profile, { when: '1h', prompt: 'Go.' })).rejects.toThrow('.jobs.lock')
  expect([home.read('cron/jobs.json'), home.model.requests]).toEqual([before, []])
  const waiting = home.cli(['cron', 'tick'])
  await editing.kill()
  expect((await waiting).stdout).toContain('a  ok')
}, 60_000)

test.each([
  ['SIGKILL', ONE_OFF],
  ['SIGKILL', {}],
  ['SIGTERM', {}],
] as const)(
  'a run that gets %s is recorded, and never fires again: %j',
  async (signal, fields) => {
    const home = await chatHome(jobsFile(storedJob('a', fields)))
    home.model.reply({ text: 'Half', hold: never })
    const { child, finished } = startCli(home, ['cron', 'tick'])
    onTestFinished(() => void child.kill('SIGKILL'))
    await vi.waitFor(() => expect(home.model.requests).toHaveLength(1), 20_000)
    // Both of Hermes's locks are free during a run.
    for (const name of ['.tick.lock', '.jobs.lock']) await (await holdLock(home, name)).kill()
    child.kill(signal)
    await finished

    expect((await home.cli(['cron', 'tick', '--json'])).json()).toEqual([])
    expect(storedJobs(home)).toMatchObject([
      { last_status: 'error', last_error: expect.stringContaining('Talaria stopped'), fire_claim: null },
    ])
    expect((await home.cli(['cron', 'output', 'a', '--list', '--json'])).json()).toMatchObject([
      { status: 'failed', sessionId: expect.any(String) },
    ])
    expect(home.model.requests).toHaveLength(1)
  },
  60_000,
)

test('a Ctrl-C that arrives more than once still lets a run write its output', async () => {
  const home = await chatHome(jobsFile(storedJob('a')))
  home.model.reply({ text: 'Half', hold: never })
  const { child, finished } = startCli(home, ['cron', 'run', 'a'])
  onTestFinished(() => void child.kill('SIGKILL'))
  await vi.waitFor(() => expect(home.model.requests).toHaveLength(1), 20_000)
  // Signals that are sent together count as one.
  for (let count = 0; count < 5; count++) {
    child.kill('SIGINT')
    await sleep(2)
  }
  await finished
  expect(home.list('cron/output/a')).toEqual([expect.stringMatching(/\.md$/)])
}, 60_000)
