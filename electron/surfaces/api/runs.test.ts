import { expect, test, vi } from 'vitest'
import { apiHome, chunksOf, inSession, refusal } from '#testing/api.ts'
import { never } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { decode } from '#testing/requests.ts'

const limit = (runs) => `gateway:\n  api_server:\n    max_concurrent_runs: ${runs}\n`
const soon = (check) => vi.waitFor(check, { timeout: 30_000 })
const marksIn = (text) => text.match(/<\d+\.\d>/g) ?? []

test('fifty sessions at once neither mix nor lose a message', { tags: 'long' }, async () => {
  const { create, model, stored, sessions, read } = await apiHome({ config: limit(50) })
  const callers = Array.from({ length: 50 }, (_, n) => n)
  // No reply ends until all fifty calls have reached the model.
  const everyone = Promise.withResolvers<void>()
  const echo = (request) => {
    if (model.requests.length === 50) everyone.resolve()
    const { steps } = decode(request)
    const marks = steps.flatMap((step) => (step.role === 'user' ? marksIn(step.text) : []))
    if (steps.length === 1) return { calls: [remember(`Fact ${marks[0]}`)], hold: everyone.promise }
    return { text: `Heard ${marks.join(' ')}` }
  }
  model.reply(...Array.from({ length: 150 }, () => echo))

  async function ask(n, text, options = {}) {
    const { data, response } = await create(
      text,
      { stream: n % 2 === 0 },
      { ...options, maxRetries: 0 },
    ).withResponse()
    const answer = n % 2 === 0 ? (await chunksOf(data)).text : data.choices[0].message.content
    return { answer, id: response.headers.get('x-hermes-session-id') }
  }
  await Promise.all(
    callers.map(async (n) => {
      const first = await ask(n, `<${n}.1>`)
      const second = await ask(n, `<${n}.2>`, inSession(first.id))
      expect([first.answer, second.answer]).toEqual([`Heard <${n}.1>`, `Heard <${n}.1> <${n}.2>`])
      expect(await stored(first.id)).toEqual([
        `user: <${n}.1>`,
        'assistant: ',
        'tool: memory',
        `assistant: ${first.answer}`,
        `user: <${n}.2>`,
        `assistant: ${second.answer}`,
      ])
    }),
  )
  expect(await sessions()).toHaveLength(50)
  expect(marksIn(read('memories/MEMORY.md')).toSorted()).toEqual(callers.map((n) => `<${n}.1>`).toSorted())
})

test('calls on one new id take turns, and wait for another process', async () => {
  const { create, model, stored, begin } = await apiHome()
  const echo = (request) => ({ text: marksIn(decode(request).steps.at(-1).text)[0] })
  model.reply(echo, echo, echo)
  const marks = ['<1.1>', '<2.1>', '<3.1>']
  const answers = await Promise.all(
    marks.map((mark) => create(mark, {}, { ...inSession('one'), maxRetries: 0 })),
  )
  expect(answers.map(({ choices }) => choices[0].message.content)).toEqual(marks)
  const lines = await stored('one')
  expect([0, 2, 4].map((at) => `${lines[at]} ${lines[at + 1]}`).toSorted()).toEqual(
    marks.map((mark) => `user: ${mark} assistant: ${mark}`),
  )

  const elsewhere = await begin('From the window', { resume: 'one' })
  const busy = await refusal(create('Later', {}, { ...inSession('one'), maxRetries: 0 }))
  expect([busy.status, busy.headers.get('x-should-retry')]).toEqual([409, 'true'])
  const retried = create('Later', {}, inSession('one'))
  await elsewhere.run()
  await retried
  expect((await stored('one')).slice(6)).toEqual([
    'user: From the window',
    'assistant: OK',
    'user: Later',
    'assistant: OK',
  ])
})

test('the eleventh call gets 429, until the limit is lifted', async () => {
  const { create, model, configure, sessions } = await apiHome()
  const { promise: hold, resolve } = Promise.withResolvers<void>()
  model.reply(...Array.from({ length: 10 }, () => ({ text: 'Held', hold })))
  const calls = Promise.all(Array.from({ length: 10 }, () => create('Hi')))
  await soon(() => expect(model.requests).toHaveLength(10))
  const error = await refusal(create('Hi', {}, { maxRetries: 0 }))
  expect([error.status, error.code, error.headers.get('retry-after')]).toEqual([
    429,
    'rate_limit_exceeded',
    '1',
  ])
  configure(limit(0))
  await create('Hi', {}, { maxRetries: 0 })
  resolve()
  await calls
  expect(await sessions()).toHaveLength(11)
})

test('hanging up stops the turn, and a retry after a timeout does not run it again', async () => {
  const { create, model, stored, sessions } = await apiHome({ config: limit(1) })
  model.reply({ text: 'Begun', hold: never })
  for await (const chunk of await create('Go', { stream: true }, inSession('left')))
    if (chunk.choices[0].delta.content) break
  await soon(async () => expect(await stored('left')).toEqual(['user: Go', 'assistant: Begun']))
  await create('Is the place free?')

  model.reply({ calls: [remember('Once')] }, { text: 'Slow', hold: never })
  expect(await refusal(create('Save it', {}, { timeout: 3000 }))).toMatchObject({
    status: 409,
    code: 'hung_up',
    error: { talaria: { receipts: [{ status: 'saved' }] } },
  })
  expect([model.requests.length, (await sessions()).length]).toEqual([4, 3])
  expect((await create('Save it')).choices[0].message.content).toBe('OK')
})

test('an Idempotency-Key gives one turn, however often it comes', async () => {
  const { create, model, sessions, configure, write } = await apiHome()
  const keyed = (key) => ({ headers: { 'Idempotency-Key': key } })
  const { promise: hold, resolve } = Promise.withResolvers<void>()
  model.reply({ text: 'Only once.', calls: [remember('Once')], hold }, { text: 'Done.' })
  const call = () => create('Go', { stream: true }, keyed('a'))
  const during = [await call(), await call()]
  resolve()
  const [first, second] = await Promise.all(during.map(chunksOf))
  const after = await chunksOf(call())
  for (const answer of [first, second, after]) expect(answer?.text).toBe('Only once.\n\nDone.')
  expect(after.chunks[0]?.id).toBe(first?.chunks[0]?.id)
  expect([model.requests.length, (await sessions()).length]).toEqual([2, 1])
  expect(await refusal(create('Other', {}, keyed('a')))).toMatchObject({ status: 422 })

  write({ 'config.yaml': '' })
  expect(await refusal(create('Go', {}, keyed('b')))).toMatchObject({ code: 'no_model' })
  configure('')
  expect((await create('Go', {}, keyed('b'))).choices[0].message.content).toBe('OK')
})
