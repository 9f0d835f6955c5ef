import { expect, test } from 'vitest'
import { listJobs } from '#core/schedules/list.ts'
import { addJob, setPaused } from '#core/schedules/manage.ts'
import { storedJobs } from '#testing/schedules.ts'
import { hermes, sharedHome } from './hermes.ts'

const SEOUL = 'timezone: Asia/Seoul\n'
const SCHEDULES = ['0 9 * * 1-5', '30 4 1,15 * *', '0 0 13 * 5', '2099-01-31T09:00']
const theirJobs = () => hermes.call('cron.jobs:list_jobs', true)

test('each lists, pauses and resumes the jobs of the other, and expects them at the same time', async () => {
  const home = await sharedHome({}, SEOUL)
  for (const schedule of [...SCHEDULES, 'every 2h']) {
    const theirs = await hermes.call('cron.jobs:create_job', '요약 🙂', schedule, `Theirs ${schedule}`)
    const { id } = await addJob(home.profile, { prompt: '요약 🙂', when: schedule, name: `Ours ${schedule}` })
    const state = async () => [
      (await theirJobs()).find((job) => job.id === id).state,
      (await listJobs(home.profile)).jobs.find((job) => job.id === theirs.id).state,
    ]
    const ours = (await theirJobs()).find((job) => job.id === id)
    expect(ours).toMatchObject({ prompt: theirs.prompt, schedule: theirs.schedule, repeat: theirs.repeat })
    expect(Math.abs(Date.parse(ours.next_run_at) - Date.parse(theirs.next_run_at))).toBeLessThan(30_000)

    await setPaused(home.profile, id, true)
    await hermes.call('cron.jobs:pause_job', theirs.id)
    expect(await state()).toEqual(['paused', 'paused'])
    await hermes.call('cron.jobs:resume_job', id)
    await setPaused(home.profile, theirs.id, false)
    expect(await state()).toEqual(['scheduled', 'scheduled'])
  }
  const summary = (jobs, field) =>
    jobs.map((job) => [job.name, Math.floor(Date.parse(job[field]) / 1000)]).toSorted()
  const listed = (await home.talaria('cron', 'list', '--json')).json()
  expect(summary(listed, 'nextRunAt')).toEqual(summary(await theirJobs(), 'next_run_at'))
})

test('Hermes follows the expressions that only Talaria lets one type', async () => {
  const home = await sharedHome({}, SEOUL)
  for (const when of ['0 6 L * *', '0 8 * * 1#2', '0 9 * JAN,jul mon-fri', '@weekly']) {
    await addJob(home.profile, { prompt: 'Report', when })
    const { schedule, next_run_at } = storedJobs(home).at(-1)
    expect(Date.parse(await hermes.call('cron.jobs:compute_next_run', schedule))).toBe(
      Date.parse(next_run_at),
    )
  }
})

/** Hermes's scheduler asks for its answer in one piece. */
function done({ body }, hold) {
  if (body.stream) return { text: 'Done', hold }
  const choices = [{ index: 0, message: { role: 'assistant', content: 'Done' }, finish_reason: 'stop' }]
  return {
    headers: { 'content-type': 'application/json' },
    async raw(response) {
      await hold
      response.write(JSON.stringify({ choices }))
    },
  }
}

const makeDue = (id) =>
  hermes.call('cron.jobs:update_job', id, { next_run_at: new Date(Date.now() - 1000).toISOString() })
const runsOf = ({ model }, prompt) => model.requests.filter(({ raw }) => raw.includes(prompt)).length

test('a job fires once with both ticking, whichever takes it', async () => {
  const home = await sharedHome()
  const ticks = { talaria: () => home.talaria('cron', 'tick'), hermes: () => hermes.command('cron', 'tick') }

  /** The second ticks while the first is in the middle of its run. */
  async function during(first, second) {
    const [started, released] = [Promise.withResolvers(), Promise.withResolvers()]
    home.model.reply((request) => {
      started.resolve(undefined)
      return done(request, released.promise)
    })
    const running = first()
    await Promise.race([started.promise, running])
    await second().finally(() => released.resolve(undefined))
    await running
  }

  const ours = await addJob(home.profile, { prompt: 'Water the ferns', when: 'every 2h' })
  await makeDue(ours.id)
  await during(ticks.hermes, ticks.talaria)
  expect(runsOf(home, 'Water the ferns')).toBe(1)
  expect((await home.talaria('cron', 'output', ours.id)).stdout).toContain('Done')

  const theirs = await hermes.call('cron.jobs:create_job', 'Feed the cat', 'every 2h')
  await makeDue(theirs.id)
  await during(ticks.talaria, () => hermes.call('cron.scheduler:tick', false))
  expect(runsOf(home, 'Feed the cat')).toBe(1)

  expect(storedJobs(home)).toMatchObject(
    [ours, theirs].map(({ id }) => ({ id, last_status: 'ok', repeat: { completed: 1 } })),
  )
  expect([ours, theirs].map(({ id }) => home.list(`cron/output/${id}`).length > 0)).toEqual([true, true])
})
