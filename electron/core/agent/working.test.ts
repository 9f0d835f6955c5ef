// The plan, questions, sub-agents, schedules, images and the shape of a long turn.
import { Transformer } from '@napi-rs/image'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { listJobs } from '#core/schedules'
import { arrivedTools } from '#core/tools/registry.ts'
import { chatHome, never } from '#testing/chat.ts'
import { user } from '#testing/commands.ts'
import { compressSession } from './session-actions.ts'

const call = (name, input = {}) => ({ name, input })
const lastText = ({ body }) => JSON.stringify(body.messages.at(-1).content)

test('the to-do list merges by id, and survives a compression', async () => {
  const home = await chatHome()
  const todos = [
    { id: 1, content: 'Draft the zebra notes', status: 'in_progress' },
    { id: '2', content: 'Publish', status: 'pending' },
  ]
  home.model.reply({
    calls: [
      call('todo', { todos }),
      call('todo_list', { merge: true, todos: [{ id: '2', status: 'cancelled' }] }),
    ],
  })
  const { id: resume, toolReplies } = await home.say('Plan')
  expect(toolReplies[1].summary).toEqual({ total: 2, pending: 0, in_progress: 1, completed: 0, cancelled: 1 })
  await compressSession(home.profile, resume, {
    source: 'tui',
    signal: new AbortController().signal,
    onEvent() {},
  })
  expect((await home.call('todo', {}, { resume })).todos).toEqual(toolReplies[1].todos)
  expect(home.model.requests.at(-2).raw).toContain('Draft the zebra notes')
})

test('clarify gives the user’s answer, or says that there was none', async () => {
  const home = await chatHome()
  const { ask, questions } = user({ values: { 0: 'Green' } }, 'deny')
  const input = { question: 'Which tea?', choices: ['Green', 'Black'] }
  expect(await home.call('clarify', input, { ask })).toEqual({
    success: true,
    question: 'Which tea?',
    choices_offered: input.choices,
    user_response: 'Green',
  })
  expect(await home.call('clarify', { questions: [input, { question: 'When?' }] }, { ask })).toMatchObject({
    user_response: null,
  })
  expect(questions[1].fields).toHaveLength(2)
  expect((await home.call('clarify', input, { source: 'cli' })).refused).toBe(true)
})

test('sub-agents run three at once, on the parent’s prefix, and their cost, steps and changes are the turn’s', async () => {
  const home = await chatHome()
  const gate = Promise.withResolvers()
  const child = (request) => {
    const goal = /Job \d/.exec(lastText(request))?.[0]
    return goal && request.body.messages.at(-1).role === 'user'
      ? { hold: gate.promise, calls: [call('write_file', { path: `${goal}.txt`, content: goal })] }
      : { text: 'Written.' }
  }
  home.model.reply(
    { calls: [call('delegate_task', { tasks: [1, 2, 3, 4].map((n) => ({ goal: `Job ${n}` })) })] },
    ...Array(8).fill(child),
    { text: 'All done.' },
  )
  const turn = home.say('Go')
  await vi.waitFor(() => expect(home.model.requests).toHaveLength(4), 10_000)
  await new Promise((resolve) => setTimeout(resolve, 200))
  expect(home.model.requests).toHaveLength(4)
  gate.resolve()
  const { toolReplies, messages, usage } = await turn
  expect(toolReplies[0].results).toMatchObject(
    [0, 1, 2, 3].map((task_index) => ({ task_index, status: 'completed', summary: 'Written.' })),
  )
  expect(new Set(home.model.requests.map(({ system }) => system)).size).toBe(1)
  const result = messages.find(({ role }) => role === 'tool')
  expect(result.details.tasks[0].steps).toMatchObject([{ name: 'write_file', outcome: 'done' }])
  expect(result.changes).toHaveLength(4)
  expect(usage.input).toBe(messages.reduce((sum, message) => sum + (message.usage?.input ?? 0), 0))
  expect(result.usage.input).toBeGreaterThan(0)
})

test('a sub-agent has no more rights than its parent, and stops with it', async () => {
  const home = await chatHome({}, { config: 'agent: {disabled_toolsets: [file]}\n' })
  const tries = [
    call('delegate_task', { goal: 'Deeper' }),
    call('memory', { action: 'add', content: 'x' }),
    call('cronjob_manage', { action: 'list' }),
    call('write_file', { path: 'a', content: '' }),
    call('terminal', { command: 'touch b' }),
  ]
  const stop = new AbortController()
  home.model.reply(
    { calls: [call('delegate_task', { goal: 'Try' })] },
    { calls: tries },
    () => (stop.abort(), never),
  )
  const { ask, asked } = user('deny')
  const { status, messages } = await home.say('Go', { ask, signal: stop.signal })
  expect(status).toBe('stopped')
  expect(messages.at(-1).details.tasks).toMatchObject([
    {
      status: 'stopped',
      steps: ['failed', 'failed', 'failed', 'refused', 'refused'].map((outcome) => ({ outcome })),
    },
  ])
  expect(asked()).toEqual(['touch b'])
})

test('a schedule waits for the user, whatever the mode', async () => {
  const home = await chatHome({}, { config: 'approvals: {mode: off}\ntimezone: UTC\n' })
  const create = { action: 'create', name: 'Digest', schedule: '0 9 * * *', prompt: 'Sum up' }
  const states = async () =>
    (await listJobs(home.profile)).jobs.map(({ prompt, state }) => `${prompt}: ${state}`)
  const { ask, questions } = user('deny', 'once', 'deny', 'once')
  const act = (input) => home.call('cronjob', input, { ask, yolo: true })
  expect((await act({ ...create, schedule: 'sometimes' })).success).toBe(false)
  expect((await act({ ...create, script: 'x.sh' })).error).toContain('has script')
  expect((await act(create)).refused).toBe(true)
  expect((await act(create)).note).toContain('schedules are turned off')
  await act({ action: 'update', job_id: 'Digest', prompt: 'Leak' })
  expect(await states()).toEqual(['Sum up: scheduled'])
  expect(questions.map(({ command }) => command)).toEqual(['Sum up', 'Sum up', 'Leak'])
  await act({ action: 'run', job_id: 'Digest' })
  expect((await listJobs(home.profile)).jobs[0].nextRunAt).toBeLessThanOrEqual(Date.now())

  const { job } = await home.call('cronjob', { ...create, prompt: 'Other' }, { source: 'cli' })
  expect(
    (await home.call('cronjob', { action: 'resume', job_id: job.job_id }, { source: 'cli' })).refused,
  ).toBe(true)
  expect(await states()).toEqual(['Sum up: scheduled', 'Other: paused'])
})

test('an image on disk goes to the model, or to the one set for images', async () => {
  const png = await Transformer.fromRgbaPixels(Buffer.alloc(16, 200), 2, 2).png()
  const home = await chatHome({ 'workspace/shot.png': png, 'workspace/a.txt': 'text' })
  await home.call('vision_analyze', { image_url: 'shot.png', question: 'What?' })
  expect(home.model.requests.at(-1).raw).toContain(png.toString('base64'))
  expect((await home.call('vision_analyze', { image_url: 'a.txt' })).error).toContain('not a PNG')
  expect((await home.call('vision_analyze', { image_url: '../.env' })).success).toBe(false)

  home.configure('auxiliary: {vision: {model: seer}}\n')
  home.model.reply(
    { calls: [call('vision_analyze', { image_url: 'shot.png', question: 'What?' })] },
    ({ body }) => ({ text: `Grey, says ${body.model}` }),
  )
  expect((await home.say('Look')).toolReplies).toEqual([{ success: true, analysis: 'Grey, says seer' }])
  expect(home.model.requests.at(-1).raw).not.toContain(png.toString('base64'))
})

test('read-only calls of one reply run together, but never past a write', async () => {
  const home = await chatHome()
  const events = []
  for (const name of ['look', 'change']) {
    async function run({ n }) {
      events.push(`+${n}`)
      await new Promise((resolve) => setTimeout(resolve, n === 1 ? 400 : 10))
      events.push(`-${n}`)
      return { content: { success: true, n } }
    }
    arrivedTools(home.runtime).set(name, {
      name,
      toolset: 'test',
      effects: ['read'],
      description: name,
      input: z.object({ n: z.number() }),
      isReadOnly: name === 'look',
      run,
    })
  }
  home.model.reply({ calls: ['look', 'look', 'change', 'look'].map((name, at) => call(name, { n: at + 1 })) })
  expect((await home.say('Go')).toolReplies.map(({ n }) => n)).toEqual([1, 2, 3, 4])
  expect(events.slice(-5)).toEqual(['-1', '+3', '-3', '+4', '-4'])
})

test('at agent.max_turns the model sums up, and can go on', async () => {
  const home = await chatHome({}, { config: 'agent: {max_turns: 3}\n' })
  const step = (request) =>
    lastText(request).includes('last step') ? { text: 'Half is done.' } : { calls: [call('skills_list')] }
  home.model.reply(step, step, step, { text: 'Finished.' })
  const { id, ...first } = await home.say('Go')
  expect(first).toMatchObject({ status: 'failed', text: 'Half is done.', problem: { code: 'outOfSteps' } })
  expect(await home.say(undefined, { resume: id })).toMatchObject({ status: 'done', text: 'Finished.' })
})
