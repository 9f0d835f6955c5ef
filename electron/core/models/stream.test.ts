import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { chatHome, never, PROTOCOLS } from '#testing/chat.ts'
import { openAiChunk, remember, sse } from '#testing/model-server.ts'

const anthropicText = (text) =>
  sse({ type: 'message_start', message: { id: 'm', usage: { input_tokens: 1 } } }) +
  sse({ type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } }) +
  sse({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } })
const anthropicEnd = (stop_reason) =>
  sse({ type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 1 } }) +
  sse({ type: 'message_stop' })

describe.each(PROTOCOLS)('%s', (protocol) => {
  const isOpenAi = protocol === 'openai'
  const opening = (text) => (isOpenAi ? openAiChunk({ content: text }) : anthropicText(text))
  const ending = isOpenAi ? openAiChunk({}, 'stop') : anthropicEnd('end_turn')

  test('streams, runs tools, and adds up usage', async () => {
    const home = await chatHome({}, { protocol })
    home.model.reply(
      { reasoning: 'Hm.', calls: [remember('A'), remember('B')] },
      { text: 'Both saved.', cachedTokens: 900 },
    )
    const events = []
    const turn = await home.say('Go', {
      onEvent: (event) => events.push(event.text ?? event.message?.role ?? event.type),
    })
    expect(events).toEqual([
      'user',
      'Hm.',
      'assistant',
      'tool-start',
      'tool',
      'tool-start',
      'tool',
      'Both ',
      'saved.',
      'assistant',
    ])
    expect(turn).toMatchObject({
      status: 'done',
      text: 'Both saved.',
      usage: { input: 2000, output: 40, cacheRead: 900, cacheWrite: 0 },
    })
    expect(home.read('memories/MEMORY.md')).toBe('A\n§\nB')
    expect(home.model.requests[1].path.split('?')[0]).toBe(isOpenAi ? '/v1/chat/completions' : '/v1/messages')
  })

  test('a stop keeps the text so far, runs no call, and the session goes on', async () => {
    const home = await chatHome({}, { protocol })
    home.model.reply({ text: 'Partly', hold: never, calls: [remember('A')] })
    const stop = new AbortController()
    const turn = await home.say('Go', {
      signal: stop.signal,
      onEvent: ({ type }) => type === 'text' && stop.abort(),
    })
    expect(turn).toMatchObject({ status: 'stopped', text: 'Partly', toolReplies: [] })
    expect((await home.say(undefined, { resume: turn.id })).status).toBe('done')
    expect(home.model.requests[1].body.messages.at(-1).role).toBe('user')
  })

  test.each([
    ['{"action":"add","content":"Hal', true, 'cut-off', /cut off/],
    ['', true, 'cut-off', /cut off/],
    ['[1]', false, 'malformed', /not a JSON object/],
  ])('arguments %j are not run, and the model is told', async (input, cutOff, fault, told) => {
    const home = await chatHome({}, { protocol })
    home.model.reply({ calls: [remember('Whole'), { name: 'memory', input }], cutOff })
    const { messages } = await home.say('Go')
    expect(messages[1].calls[1]).toEqual({ id: 'call_2', name: 'memory', input: {}, fault })
    expect(home.read('memories/MEMORY.md')).toBe('Whole')
    expect(JSON.stringify(home.model.requests[1].body.messages.at(-1))).toMatch(told)
  })

  test('a character split across chunks is intact', async () => {
    const home = await chatHome({}, { protocol })
    const bytes = Buffer.from(opening('배포🙂') + ending)
    const cut = bytes.indexOf('🙂') + 2
    home.model.reply({
      async raw(response) {
        response.write(bytes.subarray(0, cut))
        await sleep(30)
        response.write(bytes.subarray(cut))
      },
    })
    expect(await home.say('Go')).toMatchObject({ status: 'done', text: '배포🙂' })
  })

  test.each([
    ['ends early', '', 'streamBroken'],
    [
      'ends in an error',
      isOpenAi ? openAiChunk({}, 'error') : sse({ type: 'error', error: { type: 'x', message: 'Oops' } }),
      'streamBroken',
    ],
    ['is filtered', isOpenAi ? openAiChunk({}, 'content_filter') : anthropicEnd('refusal'), 'replyFiltered'],
    [
      'reaches the output limit',
      isOpenAi ? openAiChunk({}, 'length') : anthropicEnd('max_tokens'),
      'replyCutOff',
    ],
  ])('a reply that %s is a failure, and its text is kept', async (_, end, code) => {
    const home = await chatHome({}, { protocol })
    home.model.reply({ raw: (response) => response.write(opening('Half') + end) })
    expect(await home.say('Go')).toMatchObject({ status: 'failed', text: 'Half', problem: { code } })
  })

  test('ids that repeat or that another provider would refuse are replaced', async () => {
    const home = await chatHome({}, { protocol })
    const listing = (id) => ({ calls: [{ id, name: 'skills_list', input: {} }] })
    home.model.reply(listing('call_0'), listing('call_0'), listing('functions.list:0'))
    const ids = (await home.say('Go')).messages.flatMap(({ callId }) => callId ?? [])
    expect(new Set(ids).size).toBe(3)
    expect(ids.join('')).toMatch(/^\w+$/)
  })
})

const piece = (id, name, args) => ({ id, function: { name, arguments: args } })
const more = (args, id?) => piece(id, undefined, args)
const [A, B] = ['{"query":"a"}', '{"query":"b"}']
const LIST = 'skills_list'

describe.each([0, undefined])('parallel calls with index %s stay apart', (index) => {
  test.each([
    ['whole', [piece('a', LIST, A), piece('b', LIST, B)], [A, B]],
    [
      'in pieces',
      [piece('a', LIST, ''), more(A), piece('b', LIST, ''), more('{"query"'), more(':"b"}')],
      [A, B],
    ],
    ['interleaved', [piece('a', LIST, ''), piece('b', LIST, ''), more(A, 'a'), more(B, 'b')], [A, B]],
    ['without ids', [piece(undefined, LIST, A), piece(undefined, LIST, B)], [A, B]],
    ['after one without arguments', [piece('a', LIST, ''), piece('b', LIST, ''), more(B)], ['{}', B]],
    [
      'after another tool without arguments',
      [piece('a', LIST, ''), piece('b', 'skill_view', ''), more(B)],
      ['{}', B],
    ],
    [
      'with the name on every piece',
      [piece('a', LIST, '{"query"'), piece('a', LIST, ':"a"}'), piece('b', LIST, B)],
      [A, B],
    ],
  ])('%s', async (_, pieces, inputs) => {
    const home = await chatHome()
    const chunks = pieces.map((one) => openAiChunk({ tool_calls: [{ index, ...one }] }))
    home.model.reply({ raw: (response) => response.write(chunks.join('') + openAiChunk({}, 'tool_calls')) })
    const { messages, toolReplies } = await home.say('Go')
    expect(messages[1].calls.map(({ input, fault }) => fault ?? JSON.stringify(input))).toEqual(inputs)
    expect(toolReplies).toHaveLength(2)
  })
})
