import { readdirSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { usableEndpoint } from '#core/models/endpoint.ts'
import { attempt } from '#shared/problems/problem.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { jobsFile, storedJob, storedJobs } from '#testing/schedules.ts'
import { fakeClock, skillText } from '#testing/scratch.ts'
import { listJobs, listRemoved } from './list.ts'
import { addJob, editJob, removeJob, setPaused } from './manage.ts'
import { modelOf } from './needs.ts'
import { listOutputs, readOutput } from './output.ts'

const CONFIG =
  'timezone: Asia/Seoul\nmodel:\n  provider: custom\n  default: small\n  base_url: http://model.invalid/v1\n'
function setUp(files = {}, config = '') {
  const clock = fakeClock()
  return { clock, ...scratchHome({ 'config.yaml': CONFIG + config, ...files }, { now: clock.now }) }
}
const codeOf = (work) => attempt(() => work).then((result) => !result.ok && result.problem.code)

test('a new job is stored as Hermes stores one, privately and in the profile’s zone', async () => {
  const home = setUp({ 'skills/notes/SKILL.md': skillText('notes') })
  await addJob(home.profile, {
    when: '0 18 * * *',
    prompt: '요약\n"it"',
    skills: ['notes'],
    provider: 'ollama',
    model: 'big',
    repeat: 3,
  })
  expect(storedJobs(home)).toMatchObject([
    {
      id: expect.stringMatching(/^[0-9a-f]{12}$/),
      name: '요약 "it"',
      prompt: '요약\n"it"',
      skill: 'notes',
      provider: 'custom',
      base_url: expect.stringContaining(':11434'),
      schedule: { kind: 'cron', expr: '0 18 * * *', display: '0 18 * * *' },
      repeat: { times: 3, completed: 0 },
      next_run_at: '2030-01-01T18:00:00+09:00',
      deliver: 'local',
    },
  ])
  expect(statSync(home.path('cron/jobs.json')).mode & 0o777).toBe(0o600)
})

test('a one-off may be given in another zone', async () => {
  const home = setUp()
  await addJob(home.profile, { when: '2030-06-01T09:00', timezone: 'America/New_York', prompt: 'Go.' })
  expect(storedJobs(home)[0].next_run_at).toBe('2030-06-01T22:00:00+09:00')
})

test.each([
  [{ when: '0 9 * * *', timezone: 'Europe/Paris' }, 'zoneNotShared'],
  [{ timezone: 'Mars/Olympus' }, 'zoneUnknown'],
  [{ when: 'in 1h', repeat: 2 }, 'repeatOnce'],
  [{ prompt: ' ' }, 'jobEmpty'],
  [{ skills: ['nowhere'] }, expect.stringMatching(/^skill/)],
  [{ workdir: '/no/such/folder' }, 'folderMissing'],
  [{ provider: 'nobody' }, 'providerUnsupported'],
])('refuses %j, and creates nothing', async (draft, code) => {
  const home = setUp()
  expect(await codeOf(addJob(home.profile, { when: '1h', prompt: 'Go.', ...draft }))).toEqual(code)
  expect(home.has('cron')).toBe(false)
})

test('what Talaria does not know survives every write, digit for digit', async () => {
  const odd = '{"id":"odd","schedule":{"kind":"lunar"},"chat":12345678901234567891,"ratio":1.0}'
  const known = JSON.stringify(
    storedJob('a', { future: { x: [1] }, repeat: { times: null, completed: 2, since: 'x' } }),
  )
  const home = setUp({ 'cron/jobs.json': `{"version":7,"jobs":[${odd},"junk",{"id":"../up"},${known}]}` })
  const { id } = await addJob(home.profile, { when: '1h', prompt: 'Go.' })
  await editJob(home.profile, 'job A', { when: '2h', repeat: 9 })
  await setPaused(home.profile, 'a', true)
  await removeJob(home.profile, id)
  expect(home.read('cron/jobs.json').replace(/\s/g, '')).toContain(
    `{"version":7,"jobs":[${odd},"junk",{"id":"../up"},`,
  )
  expect(storedJobs(home).slice(3)).toMatchObject([
    { future: { x: [1] }, repeat: { times: 9, completed: 2, since: 'x' } },
  ])
  const { jobs, problems } = await listJobs(home.profile)
  expect(jobs[0]?.leftToHermes?.code).toBe('jobNeedsSchedule')
  expect(problems).toMatchObject([{ code: 'jobsUnnamed', params: { entries: 2 } }])
})

test.each(['{"jobs": [', '', '{"jobs": {"a": 1}}', '1.0'])(
  '%j is reported and never overwritten',
  async (text) => {
    const home = setUp({ 'cron/jobs.json': text })
    expect(await codeOf(listJobs(home.profile))).toMatch(/^jobs(Corrupt|NotAList)$/)
    expect(await codeOf(addJob(home.profile, { when: '1h', prompt: 'Go.' }))).toMatch(
      /^jobs(Corrupt|NotAList)$/,
    )
    expect(home.read('cron/jobs.json')).toBe(text)
  },
)

test.each(['utf8', 'utf16le'] as const)('reads a bare list with a BOM and CRLF in %s', async (encoding) => {
  const text = `\uFEFF${JSON.stringify([storedJob('a', { name: 'Été' })], null, 2).replaceAll('\n', '\r\n')}`
  const home = setUp({ 'cron/jobs.json': Buffer.from(text, encoding) })
  await setPaused(home.profile, 'a', true)
  expect(storedJobs(home)).toMatchObject([{ name: 'Été', enabled: false, state: 'paused' }])
})

test.each([[{}], [jobsFile(storedJob('a'))]])('looking creates nothing', async (files) => {
  const home = setUp(files)
  const before = readdirSync(home.dir, { recursive: true })
  await listRemoved(home.profile, await listJobs(home.profile))
  expect(await listOutputs(home.profile, 'a', 'UTC')).toEqual([])
  expect(await codeOf(setPaused(home.profile, 'b', true))).toBe('jobMissing')
  expect(readdirSync(home.dir, { recursive: true })).toEqual(before)
})

test.each([
  [{ script: 'check.sh' }, '', 'jobNeedsScript'],
  [{ no_agent: true }, '', 'jobNeedsScript'],
  [{ context_from: ['b'] }, '', 'jobNeedsField'],
  [{ deliver: 'local,telegram:1' }, '', 'jobNeedsDelivery'],
  [{ deliver: 'origin', origin: { platform: 'discord', chat_id: '1' } }, '', 'jobNeedsDelivery'],
  [{ deliver: 'origin', origin: null, context_from: [] }, '', undefined],
  [{ enabled_toolsets: ['file', 'web'] }, '', 'jobNeedsToolsets'],
  [{ provider: 'openai-codex' }, '', 'jobNeedsModel'],
  [{ provider: 'anthropic', model: 'm' }, '', 'jobNeedsModel'],
  [{ model_snapshot: 'tiny' }, '', 'jobModelChanged'],
  [{ model_snapshot: 'tiny', model: 'big' }, '', undefined],
  [{}, 'terminal:\n  backend: docker\n', 'jobNeedsBackend'],
  [{ enabled_toolsets: ['skills'] }, 'terminal:\n  backend: docker\n', undefined],
  [{}, 'cron:\n  provider: chronos\n', 'jobOtherScheduler'],
])('%j with %j: %s', async (fields, config, code) => {
  const home = setUp(jobsFile(storedJob('a', fields)), config)
  expect((await listJobs(home.profile)).jobs[0]?.leftToHermes?.code).toBe(code)
})

test('a cron job keeps its hour when the zone changes; .env wins; a bad zone warns', async () => {
  const home = setUp()
  await addJob(home.profile, { when: '0 18 * * *', prompt: 'Go.' })
  home.write({ '.env': 'HERMES_TIMEZONE=America/New_York\n' })
  expect((await listJobs(home.profile)).jobs[0]?.nextRunAt).toBe(Date.parse('2030-01-01T18:00-05:00'))
  home.write({ '.env': 'HERMES_TIMEZONE=+02:00\n' })
  expect(await listJobs(home.profile)).toMatchObject({
    zone: { source: 'system' },
    problems: [{ code: 'zoneIgnored' }],
  })
})

test('resuming makes nothing up, and a change of kind resets the count', async () => {
  const home = setUp(jobsFile(storedJob('a', { enabled: false, repeat: { times: 5, completed: 4 } })))
  expect((await setPaused(home.profile, 'a', false)).nextRunAt).toBe(home.clock.now() + 3_600_000)
  expect(await codeOf(editJob(home.profile, 'a', { repeat: 4 }))).toBe('repeatSpent')
  expect((await editJob(home.profile, 'a', { when: 'in 1h' })).repeat).toEqual({ times: 1, completed: 0 })
  await setPaused(home.profile, 'a', true)
  home.clock.pass(1)
  expect(await codeOf(setPaused(home.profile, 'a', false))).toBe('schedulePast')
  expect(await editJob(home.profile, 'a', { when: '1d' })).toMatchObject({
    state: 'paused',
    repeat: { times: undefined },
  })
})

test('Hermes’s output is read, also once Hermes has deleted the job', async () => {
  const name = '2030-01-01_09-00-00.md'
  const text =
    '# Cron Job: Tea (FAILED)\n\n**Job ID:** a\n\n## Prompt\n\nA skill.\n\n## Response\n\nBrew.\n\n## Error\n\nNo water.\n'
  const home = setUp({ [`cron/output/a/${name}`]: text })
  expect(await listRemoved(home.profile, await listJobs(home.profile))).toMatchObject([
    { id: 'a', name: 'Tea', state: 'removed', last: { at: home.clock.now(), status: 'failed' } },
  ])
  expect((await readOutput(home.profile, 'a', name, 'Brew.')).result).toBe('No water.')
  expect(await codeOf(readOutput(home.profile, 'a', '../../../config.yaml'))).toBe('outputMissing')
  expect(await codeOf(removeJob(home.profile, '..'))).toBe('jobMissing')
  await removeJob(home.profile, 'a')
  expect(home.list('cron/output')).toEqual([])
})

test('a job for the built-in model is not handed to the profile’s server', async () => {
  const home = setUp()
  await addJob(home.profile, { when: '0 18 * * *', prompt: 'Go', provider: 'builtin', model: 'foo.gguf' })
  const [job] = storedJobs(home)
  expect(job).toMatchObject({ provider: 'builtin', model: 'foo.gguf', base_url: null })
  const settings = await loadSettings(home.profile)
  expect(usableEndpoint(settings, modelOf(job, settings))).toMatchObject({ protocol: 'builtin', baseUrl: '' })
})
