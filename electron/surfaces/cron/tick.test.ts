import { expect, onTestFinished, test, vi } from 'vitest'
import { claimNow, renew } from '#core/schedules/claim.ts'
import { listJobs } from '#core/schedules/list.ts'
import { addJob, editJob, removeJob, setPaused } from '#core/schedules/manage.ts'
import { stopRun } from '#core/schedules/marks.ts'
import { listOutputs, readOutput } from '#core/schedules/output.ts'
import { sqlite } from '#core/platform/sqlite.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { chatHome, never } from '#testing/chat.ts'
import { jobsFile, ONE_OFF, storedJob, storedJobs } from '#testing/schedules.ts'
import { fakeClock, skillText } from '#testing/scratch.ts'
import { Gateway } from '../gateway/gateway.ts'
import { runNow } from './run.ts'
import { tick } from './tick.ts'

const HOUR = 1 / 24

async function setUp(files, config = '', clock = fakeClock()) {
  const home = await chatHome(files, { config: `timezone: UTC\n${config}`, host: { now: clock.now } })
  const gateway = new Gateway(home.profile)
  onTestFinished(() => gateway.close())
  const alerts: string[] = []
  gateway.on('alert', (_name, _title, { code }) => alerts.push(code))
  return {
    ...home,
    clock,
    gateway,
    alerts,
    tick: async () => (await gateway.runOnce('cron', tick)).outcomes,
    run: (id) => gateway.runOnce('cron', (context) => runNow(context, id)),
    asked: (count) => vi.waitFor(() => expect(home.model.requests).toHaveLength(count), 10_000),
  }
}

test('a run is a new session with the pins, and the job’s skills, model and folder', async () => {
  const skills = { 'skills/tone/SKILL.md': skillText('tone'), 'skills/notes/SKILL.md': skillText('notes') }
  const home = await setUp(
    { ...skills, '../project/AGENTS.md': 'Use tabs.' },
    'skills:\n  auto_load: [tone]\n',
  )
  const prompt = 'Sum up.\n\n## Response\n\nBriefly.'
  const { id } = await addJob(home.profile, {
    when: '1h',
    name: 'Digest',
    prompt,
    skills: ['notes'],
    model: 'scripted-large',
    workdir: `${home.base}/project`,
    repeat: 2,
  })
  expect(await home.tick()).toEqual([])
  for (const text of ['First', 'Second', 'Never']) {
    home.model.reply({ text })
    home.clock.pass(HOUR)
    await home.tick()
  }
  expect(home.model.requests.map(({ body }) => [body.model, body.messages.length])).toEqual([
    ['scripted-large', 2],
    ['scripted-large', 2],
  ])
  for (const text of ['Steps of tone.', 'Steps of notes.', 'Use tabs.', 'Nobody is there to ask'])
    expect(home.model.requests[0]?.raw).toContain(text)
  const outputs = await listOutputs(home.profile, id, 'UTC')
  expect(await listSessions(home.profile)).toMatchObject([
    { id: outputs[0]?.sessionId, source: 'cron', title: 'Digest · 2030-01-01 02:00' },
    { id: outputs[1]?.sessionId },
  ])
  expect((await readOutput(home.profile, id, '2030-01-01_02-00-00.md', prompt)).result).toBe('Second')
  expect(storedJobs(home)).toMatchObject([
    {
      state: 'completed',
      enabled: false,
      next_run_at: null,
      last_status: 'ok',
      repeat: { completed: 2 },
      fire_claim: null,
    },
  ])
})

test('after a long sleep each job is made up once, and the others stay as they were', async () => {
  const others = [storedJob('p', { enabled: false }), storedJob('s', { script: 'x.sh' })]
  const daily = storedJob('c', { schedule: { kind: 'cron', expr: '0 9 * * *' } })
  const home = await setUp(
    jobsFile(
      ...others,
      storedJob('i'),
      daily,
      storedJob('o', ONE_OFF),
      storedJob('n', { next_run_at: null }),
    ),
    'cron:\n  max_parallel_jobs: 2\n',
  )
  expect((await home.tick()).map(({ job }) => job.id).toSorted()).toEqual(['c', 'i', 'o'])
  expect(await home.tick()).toEqual([])
  expect(storedJobs(home).slice(0, 2)).toEqual(others)
  expect(
    storedJobs(home)
      .slice(2)
      .map((job) => job.next_run_at),
  ).toEqual(['2030-01-01T01:00:00+00:00', '2030-01-01T09:00:00+00:00', null, '2030-01-01T01:00:00+00:00'])
  expect(home.has('cron/ticker_heartbeat')).toBe(false)
})

test.each([
  [{ enabled_toolsets: ['session_search'] }, ''],
  [{}, 'platform_toolsets:\n  cron: [session_search, tts]\n'],
  [{}, 'agent:\n  disabled_toolsets: [terminal, file, skills, memory, web, vision, todo, delegation]\n'],
])('toolsets are never widened: %j %j', async (fields, config) => {
  const home = await setUp(jobsFile(storedJob('a', fields)), config)
  home.model.reply({ calls: [{ name: 'write_file', input: { path: 'x.txt', content: 'x' } }] })
  await home.tick()
  expect(home.model.requests[0]?.body.tools.map((tool) => tool.function.name)).toEqual(['session_search'])
  expect(home.model.requests[1]?.raw).toContain('is turned off')
  expect(home.has('workspace/x.txt')).toBe(false)
})

// As Hermes 0.19 works them out, with croniter 6.0.
test.each([
  ['2030-03-30T09:01:00+01:00', '2030-03-31T08:00:00+02:00', '2030-03-31T09:00:00+02:00'],
  ['2030-10-26T09:01:00+02:00', '2030-10-27T10:00:00+01:00', '2030-10-27T09:00:00+01:00'],
  ['2030-10-26T09:01:00+02:00', '2030-10-27T09:00:00+02:00', '2030-10-27T09:00:00+01:00'],
])('after a run at %s, a next run at %s is put right', async (last_run_at, next_run_at, right) => {
  const job = storedJob('a', { schedule: { kind: 'cron', expr: '0 9 * * *' }, last_run_at, next_run_at })
  const home = await setUp(jobsFile(job), '', fakeClock(last_run_at))
  home.configure('timezone: Europe/Paris\n')
  expect(await home.tick()).toEqual([])
  expect(storedJobs(home)).toEqual([{ ...job, next_run_at: right }])
})

test('the newest fifty outputs are kept', async () => {
  const old = Array.from({ length: 50 }, (_, at) => [`cron/output/a/2029-01-01_00-00-${at + 10}.md`, 'old'])
  const home = await setUp({ ...jobsFile(storedJob('a')), ...Object.fromEntries(old) })
  await home.run('a')
  await home.run('a')
  const names = home.list('cron/output/a')
  expect([names.length, names[0], ...names.slice(-2)]).toEqual([
    50,
    '2029-01-01_00-00-12.md',
    '2030-01-01_00-00-00.md',
    '2030-01-01_00-00-00_2.md',
  ])
})

test.each([
  [{}, { status: 400, text: 'No such model' }, 'No such model'],
  [{}, { text: 'Half', hold: never }, 'time limit of 1 s'],
  [{ workdir: '/no/such/folder' }, {}, '/no/such/folder'],
  [{ skills: ['gone'] }, {}, 'gone'],
])('a failure is recorded and alerts, and the job goes on: %j %j', async (fields, reply, error) => {
  const home = await setUp(
    jobsFile(storedJob('a', fields)),
    `talaria:\n  cron:\n    timeout: ${'hold' in reply ? 1 : 60}\n`,
  )
  home.model.reply(reply)
  await home.tick()
  expect(storedJobs(home)).toMatchObject([
    {
      last_status: 'error',
      last_error: expect.stringContaining(error),
      next_run_at: '2030-01-01T01:00:00+00:00',
    },
  ])
  expect(await listOutputs(home.profile, 'a', 'UTC')).toMatchObject([{ status: 'failed' }])
  expect(home.alerts).toHaveLength(1)
})

test('a run by hand leaves the schedule alone, even one that is about to fall due', async () => {
  const soon = { next_run_at: '2030-01-01T00:00:10+00:00' }
  const home = await setUp(
    jobsFile(
      storedJob('i', soon),
      storedJob('o', { ...ONE_OFF, ...soon }),
      storedJob('p', { ...soon, enabled: false }),
    ),
  )
  for (const id of ['i', 'o', 'p']) expect((await home.run(id)).status).toBe('ok')
  expect(storedJobs(home)).toMatchObject(
    [true, true, false].map((enabled) => ({ ...soon, enabled, repeat: { completed: 0 } })),
  )
})

test('a job never overlaps itself, keeps edits made meanwhile, and can be stopped', async () => {
  const home = await setUp(jobsFile(storedJob('a')))
  home.model.reply({ text: 'Half', hold: never })
  const running = home.tick()
  await home.asked(1)
  expect(storedJobs(home)[0].next_run_at).toBe('2030-01-01T01:00:00+00:00')
  home.clock.pass(1)
  expect(await home.tick()).toEqual([])
  await expect(home.run('a')).rejects.toThrow('already running')
  await editJob(home.profile, 'a', { prompt: 'New.' })
  await setPaused(home.profile, 'a', true)
  stopRun(home.profile, 'a')
  await running
  expect((await listJobs(home.profile)).jobs).toMatchObject([
    { prompt: 'New.', state: 'paused', last: { status: 'stopped' } },
  ])
  expect([home.alerts, home.list('talaria/running')]).toEqual([[], []])
})

test('a long run keeps the job from falling due in Hermes', async () => {
  const home = await setUp(jobsFile(storedJob('a')))
  const claim = await claimNow(home.profile, 'a')
  onTestFinished(claim.release)
  home.clock.pass(HOUR - 1 / 8640)
  await renew(home.profile, claim)
  expect(storedJobs(home)).toMatchObject([
    { next_run_at: '2030-01-01T02:00:20+00:00', fire_claim: { at: '2030-01-01T00:59:50+00:00' } },
  ])
})

test('a job that Hermes is running is not started', async () => {
  const at = '2030-01-01T00:00:00+00:00'
  const home = await setUp(
    jobsFile(storedJob('o', { ...ONE_OFF, run_claim: { at, by: 'host:1' } }), storedJob('i')),
  )
  const ledger = new (sqlite().DatabaseSync)(home.path('cron/executions.db'))
  ledger.exec(`PRAGMA journal_mode = WAL; CREATE TABLE executions (job_id, pid, status, claimed_at);
    INSERT INTO executions VALUES ('i', ${process.pid}, 'running', '${at}')`)
  ledger.close()
  expect(await home.tick()).toEqual([])
  expect(home.list('cron')).toEqual(['executions.db', 'jobs.json'])
  home.clock.pass(1)
  expect(await home.tick()).toHaveLength(2)
})

test('a job that is removed in mid-run stops, and leaves nothing', async () => {
  const home = await setUp(jobsFile(storedJob('a')))
  home.model.reply({ hold: never, text: 'Half' })
  const running = home.tick()
  await home.asked(1)
  await removeJob(home.profile, 'a')
  await running
  expect([storedJobs(home), home.list('cron/output'), home.list('talaria/running')]).toEqual([[], [], []])
})

test('a result outlives a jobs.json that breaks in mid-run', async () => {
  const home = await setUp(jobsFile(storedJob('a')))
  let good = ''
  home.model.reply(() => {
    good = home.read('cron/jobs.json')
    home.write({ 'cron/jobs.json': '{' })
    return { text: 'Kept' }
  })
  await home.run('a')
  expect([home.alerts, home.read('cron/jobs.json')]).toEqual([['jobsCorrupt'], '{'])
  home.write({ 'cron/jobs.json': good })
  expect(await home.tick()).toEqual([])
  expect(storedJobs(home)[0].last_status).toBe('ok')
  expect(home.read('cron/output/a/2030-01-01_00-00-00.md')).toContain('Kept')
})

test('the service is off until enabled, wakes for a new job, sleeps between, and records a shutdown', async () => {
  const now = vi.fn<() => number>(Date.now)
  const home = await setUp({}, '', { ...fakeClock(), now })
  await home.gateway.sync()
  expect(home.gateway.stateOf('cron').status).toBe('off')
  home.configure('talaria:\n  cron:\n    enabled: true\n')
  await home.gateway.sync()
  await vi.waitFor(() => expect(home.gateway.stateOf('cron').status).toBe('running'))
  expect(home.has('cron')).toBe(false)

  home.model.reply({ text: 'Half', hold: never })
  const at = Math.ceil(Date.now() / 1000) * 1000 + 2000
  await addJob(home.profile, { when: new Date(at).toISOString(), prompt: 'Go.' })
  await home.asked(1)
  expect(Date.now()).toBeGreaterThanOrEqual(at)
  expect(now.mock.calls.length).toBeLessThan(100)
  await home.gateway.close()
  expect(storedJobs(home)).toMatchObject([
    { state: 'completed', last_error: expect.stringContaining('Talaria stopped') },
  ])
  expect(home.alerts).toEqual([])
})
