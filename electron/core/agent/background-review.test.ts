import { expect, test } from 'vitest'
import { listHistory } from '#core/changes/history.ts'
import { listPending, listReceipts } from '#core/changes/inbox.ts'
import { listMessages } from '#core/sessions/store.ts'
import { GATED, MEMORY, patch, writeFile } from '#testing/changes.ts'
import { ALL_PROTOCOLS, chatHome, never } from '#testing/chat.ts'
import { startCli } from '#testing/cli.ts'
import { remember } from '#testing/model-server.ts'
import { decode } from '#testing/requests.ts'
import { skillText } from '#testing/scratch.ts'
import { backgroundReviewDue } from './background-review-due.ts'

const EVERY_TURN = 'memory: {nudge_interval: 1}\n'
const manage = (...operations) => ({ name: 'skill_manage', input: { operations } })
const create = (name) => ({ action: 'create', name, content: skillText(name) })

/** One turn, and then its review, which gets these replies. */
async function reviewed(home, replies = [], request = {}) {
  const turn = await home.begin('Hello', request)
  await turn.run()
  home.model.reply(...replies)
  return { id: turn.session.id, review: await turn.afterwards(new AbortController().signal) }
}

test.each(ALL_PROTOCOLS)(
  '%s: a review extends the last request, shows its cost, and leaves no trace in the conversation',
  async (protocol) => {
    const home = await chatHome({}, { protocol, config: EVERY_TURN })
    const { id, review } = await reviewed(home, [
      { calls: [remember('Uses pnpm'), manage(create('deploy'))], cachedTokens: 900 },
    ])
    const [turn, look] = home.model.requests.map(decode)
    expect([look.system, look.tools, look.steps[0]]).toEqual([turn.system, turn.tools, turn.steps[0]])
    expect(review).toMatchObject({
      status: 'done',
      reason: 'turns',
      usage: { input: 2000, cacheRead: 900, output: 40 },
    })
    expect(home.read(MEMORY)).toBe('Uses pnpm')
    expect(await listHistory(home.profile, 'skills')).toMatchObject([{ actor: 'background_review' }])
    expect((await listReceipts(home.profile, id)).map(({ cause }) => cause.callId)).toEqual(review.callIds)

    expect(await listMessages(home.profile, id)).toHaveLength(2)
    await home.say('Next', { resume: id })
    expect(home.model.requests.at(-1).raw).not.toMatch(/Background review|Uses pnpm/)
  },
)

test('it goes through the gate: forgetting queues, deleting archives, and it has no other tools', async () => {
  const files = { [MEMORY]: 'Old', 'skills/a/SKILL.md': skillText('a'), 'team/b/SKILL.md': skillText('b') }
  const home = await chatHome(files, { config: `${EVERY_TURN}skills: {external_dirs: [team]}\n` })
  const calls = [
    { name: 'memory', input: { action: 'remove', old_text: 'Old' } },
    manage({ action: 'delete', name: 'a' }),
    manage(patch('b', 'Steps', 'Ways')),
    manage(create('c'), writeFile('c', 'assets/checks.yaml', 'checks: [{prompt: Go, expect: OK}]')),
    { name: 'skill_view', input: { name: 'b' } },
    { name: 'terminal', input: { command: 'touch ran' } },
  ]
  const { id } = await reviewed(home, [{ calls }])
  expect((await listReceipts(home.profile, id)).map(({ status }) => status)).toEqual([
    'waiting',
    'saved',
    'waiting',
    'waiting',
  ])
  expect([home.read(MEMORY), home.list('skills/.archive'), home.has('workspace/ran')]).toEqual([
    'Old',
    ['a'],
    false,
  ])
  expect(JSON.parse(home.read('skills/.usage.json')).b).toBeUndefined()
  expect((await listPending(home.profile)).flatMap(({ check }) => check?.status ?? [])).toEqual(['unchecked'])

  home.configure(GATED.replace('memory:', 'memory:\n  nudge_interval: 1'))
  await reviewed(home, [{ calls: [manage(create('d'))] }])
  expect(
    home.list('pending/skills').map((name) => JSON.parse(home.read(`pending/skills/${name}`)).origin),
  ).toEqual(Array(3).fill('background_review'))
})

test('zero turns a kind off, as --ignore-rules does both; and the count holds across processes', async () => {
  const home = await chatHome({}, { config: `${EVERY_TURN}skills: {creation_nudge_interval: 0}\n` })
  await reviewed(home, [{ calls: [manage(create('a'))] }])
  expect(home.has('skills/a')).toBe(false)
  expect((await reviewed(home, [], { ignoreRules: true })).review).toBeUndefined()

  home.configure('memory: {nudge_interval: 2}\n')
  const { id } = await reviewed(home)
  const statuses = []
  for (let turn = 2; turn <= 4; turn++)
    statuses.push((await reviewed(home, [], { resume: id })).review?.status)
  expect(statuses).toEqual(['done', undefined, 'done'])
})

test('the next message does not wait for a review, and a failed one costs nothing else', async () => {
  const home = await chatHome({}, { config: EVERY_TURN })
  const turn = await home.begin('Hello')
  await turn.run()
  home.model.reply({ hold: never })
  const review = turn.afterwards(new AbortController().signal)
  await expect.poll(() => home.model.requests.length).toBe(2)
  const next = await reviewed(home, [{ status: 400 }], { resume: turn.session.id })
  expect([(await review).status, next.review.status]).toEqual(['stopped', 'failed'])
})

test('chat -q prints its answer before the review, and then the review’s cost and receipts', async () => {
  const home = await chatHome({}, { config: EVERY_TURN })
  const { promise: hold, resolve } = Promise.withResolvers()
  home.model.reply({ text: 'The answer' }, { hold, calls: [remember('Likes tea', 'user')] })
  const { child, finished } = startCli(home, ['chat', '-Q', '-q', 'Hello'])
  await expect.poll(() => home.model.requests.length, { timeout: 20_000 }).toBe(2)
  await expect.poll(() => child.stdout.bytesRead).toBe('The answer\n'.length)
  resolve(undefined)
  expect(await finished).toMatchObject({
    code: 0,
    stdout: 'The answer\n',
    stderr: expect.stringMatching(/review done: 2,000 tokens in.*\nsaved.*Likes tea/),
  })
})

const user = (text = 'Go') => ({ role: 'user', text })
const answer = (stop = 'done') => ({ role: 'assistant', calls: [], stop })
const step = (name = 'terminal', isError = false) => [
  { role: 'assistant', calls: [{}], stop: 'tools' },
  { role: 'tool', name, isError },
]
const steps = (count) => Array.from({ length: count }, () => step()).flat()
const exchange = (text) => [user(), answer(), user(text), answer()]

test.each([
  ['ten steps that end well', [user(), ...steps(10), answer()], 'steps'],
  ['nine', [user(), ...steps(9), answer()], undefined],
  ['ten that end badly', [user(), ...steps(10), answer('failed')], undefined],
  ['ten that the agent saved itself', [user(), ...steps(10), ...step('skill_manage'), answer()], undefined],
  ['a failure overcome', [user(), ...step('terminal', true), ...steps(4), answer()], 'recovery'],
  ['one not overcome', [user(), ...steps(4), ...step('terminal', true), answer()], undefined],
  ['a correction', exchange('No, we use pnpm here'), 'correction'],
  ['in French', exchange('Ce n’est pas ça : utilise pnpm'), 'correction'],
  ['in Korean', exchange('아니요, pnpm을 써요'), 'correction'],
  ['no correction', exchange('Now note the Node version'), undefined],
  ['one already remembered', [user(), answer(), user('No, pnpm'), ...step('memory'), answer()], undefined],
  ['a first message', [user('No, really'), answer()], undefined],
])('due after %s', (_, messages, reason) => {
  const history = messages.map((message, index) => ({ ...message, id: index + 1 }))
  expect(backgroundReviewDue(history, 0, { memory: 10, skills: 10 })).toBe(reason)
  expect(backgroundReviewDue(history, 0, { memory: 0, skills: 0 })).toBeUndefined()
  expect(backgroundReviewDue(history, history.length, { memory: 10, skills: 10 })).toBeUndefined()
})
