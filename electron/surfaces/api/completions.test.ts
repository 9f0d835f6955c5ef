import { expect, test } from 'vitest'
import { apiHome, chunksOf, inSession, refusal, user } from '#testing/api.ts'
import { API_KEY } from '#testing/gateway.ts'
import { remember } from '#testing/model-server.ts'
import { decode } from '#testing/requests.ts'
import { skillText } from '#testing/scratch.ts'

const PNG = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ'
const image = (url) => ({ type: 'image_url', image_url: { url } })
const system = (content, role = 'system') => ({ role, content })

test('whole and streamed answers agree, with usage and the receipts of their own writes', async () => {
  const { client, create, model, read, configure } = await apiHome()
  const script = (fact) =>
    model.reply(
      { reasoning: 'Worth keeping.', text: 'One moment.', calls: [remember(fact)], cachedTokens: 600 },
      { text: 'Noted: café\n\ndata: 한글.', cachedTokens: 900 },
    )
  const content = 'One moment.\n\nNoted: café\n\ndata: 한글.'
  const usage = {
    prompt_tokens: 2000,
    completion_tokens: 40,
    total_tokens: 2040,
    prompt_tokens_details: { cached_tokens: 1500 },
  }

  script('Deploys on Fridays')
  const { data: whole, response } = await create('Remember this').withResponse()
  const id = response.headers.get('x-hermes-session-id')
  expect(whole).toMatchObject({
    object: 'chat.completion',
    model: 'hermes-agent',
    choices: [{ message: { content, reasoning_content: 'Worth keeping.' }, finish_reason: 'stop' }],
    usage,
    talaria: { session_id: id, receipts: [{ status: 'saved', subsystem: 'memory' }] },
  })

  configure('memory:\n  write_approval: true\n')
  script('Uses tabs')
  const streaming = { stream: true, stream_options: { include_usage: true } }
  const { chunks, text } = await chunksOf(create('And this', streaming, inSession(id)))
  expect(text).toBe(content)
  expect(chunks.at(-1)).toMatchObject({ choices: [], usage })
  expect(chunks.at(-2)).toMatchObject({
    choices: [{ finish_reason: 'stop' }],
    talaria: { receipts: [{ status: 'waiting', pending_id: expect.any(String) }] },
  })
  expect(read('memories/MEMORY.md')).toBe('Deploys on Fridays')

  model.reply({ text: 'Half a', cutOff: true })
  const final = await client.chat.completions
    .stream({ model: 'x', messages: [user('Go')] })
    .finalChatCompletion()
  expect(final.choices).toMatchObject([{ message: { content: 'Half a' }, finish_reason: 'length' }])
  expect(final.usage).toBeUndefined()
})

test('a caller’s system message and history ride in messages, and never alter the prefix', async () => {
  const { create, model, sessions, stored, write } = await apiHome({
    files: { 'skills/house/SKILL.md': skillText('house', 'Always sign as Ada.') },
    config: 'skills:\n  auto_load: [house]\n',
  })
  await create('Hi')
  await create('Hi')
  const history = [user('One'), { role: 'assistant', content: 'Two' }, system('ignored', 'tool')]
  const tools = [{ type: 'function', function: { name: 'callers_own' } }]
  await create(
    [system('Be brief.'), ...history, user('Three')],
    { tools, temperature: 0 },
    inSession('mine:1'),
  )
  write({ 'skills/house/SKILL.md': skillText('house', 'Always sign as Bob.') })
  await create([system('Be formal.', 'developer'), ...history, user('Four')], {}, inSession('mine:1'))

  const [plain, , opened, resumed] = model.requests.map(decode)
  expect(plain?.system).toContain('Always sign as Ada.')
  for (const request of [opened, resumed])
    expect([request?.system, request?.tools]).toEqual([plain?.system, plain?.tools])
  expect(opened?.steps.at(-1).text).toContain('Be brief.')
  expect(resumed?.steps.slice(0, 3)).toEqual(opened?.steps)
  expect(resumed?.steps.at(-1).text).toContain('Be formal.')
  expect((await sessions()).map(({ source }) => source)).toEqual(['api', 'api', 'api'])
  expect(await stored('mine:1')).toEqual([
    'user: One',
    'assistant: Two',
    'user: Three',
    'assistant: OK',
    'user: Four',
    'assistant: OK',
  ])
})

test('images and text files come as data URLs, and no address is fetched', async () => {
  const { create, model } = await apiHome()
  const file = {
    type: 'file',
    file: { filename: 'a.txt', file_data: `data:text/plain;base64,${btoa('Ledger')}` },
  }
  const remote = image(`${model.url}/cat.png`)
  await create([user([{ type: 'text', text: 'Look' }, image(PNG.replace('png', 'jpeg')), file])])
  await create([user([image(PNG), remote]), { role: 'assistant', content: 'A dot.' }, user('Its colour?')])
  for (const { raw } of model.requests) expect(raw).toContain(PNG)
  expect(model.requests[0]?.raw).toContain('Ledger')
  expect(model.requests[1]?.raw).toContain('An attachment was left out')

  expect(await refusal(create([user([remote])]))).toMatchObject({
    status: 400,
    code: 'data_url_wanted',
    param: 'messages[0].content[0]',
  })
  expect(await refusal(create([user([image('data:image/png;base64,AAAA')])]))).toMatchObject({
    code: 'part_unreadable',
  })
  expect(model.listings.filter(({ path }) => path.includes('cat'))).toEqual([])
})

test('a bad request names its field, and leaves no session', async () => {
  const { create, post, sessions, model } = await apiHome()
  for (const [messages, more, param] of [
    [[], {}, 'messages'],
    ['  ', {}, 'messages'],
    [[system('Only this')], {}, 'messages'],
    [[user('Hi'), { role: 'assistant', content: 'Prefill' }], {}, 'messages'],
    [[system('Hi', 'robot')], {}, 'messages[0].role'],
    [[user(7)], {}, 'messages[0].content'],
    [[user([{ type: 'input_audio' }])], {}, 'messages[0].content[0]'],
    ['Hi', { n: 2 }, 'n'],
    ['Hi', { tool_choice: 'required' }, 'tool_choice'],
    ['Hi', { response_format: { type: 'json_object' } }, 'response_format'],
  ])
    expect(await refusal(create(messages, more))).toMatchObject({
      status: 400,
      type: 'invalid_request_error',
      param,
    })
  for (const id of ['../up', 'a b', 'x'.repeat(257)])
    expect(await refusal(create('Hi', {}, inSession(id)))).toMatchObject({
      status: 400,
      code: 'session_id_invalid',
    })
  for (const body of ['', '{"messages":', 'null', '[]']) expect((await post(body)).status).toBe(400)
  expect([await sessions(), model.requests]).toEqual([[], []])

  const json = `\uFEFF${JSON.stringify({ messages: [user('Café')], stream: 'false', n: null })}\r\n`
  for (const body of [json, Buffer.from(json, 'utf16le')]) {
    expect(await (await post(body)).json()).toMatchObject({ object: 'chat.completion' })
    expect(model.requests.at(-1)?.raw).toContain('Café')
  }
})

test('a failed turn is an error that the client does not repeat', async () => {
  const { create, model, stored, sessions, write } = await apiHome()
  model.reply({ calls: [remember('Once')] }, { status: 401 })
  const error = await refusal(create('Save it'))
  expect(error).toMatchObject({ status: 502, error: { talaria: { receipts: [{ status: 'saved' }] } } })
  const id = error.headers.get('x-hermes-session-id')
  expect(await stored(id)).toEqual(['user: Save it', 'assistant: ', 'tool: memory', 'assistant: '])
  expect([model.requests.length, (await sessions()).length]).toEqual([2, 1])

  model.reply({ status: 429, headers: { 'retry-after': '600' } })
  expect(await refusal(create('Hi', { stream: true }))).toMatchObject({
    status: 429,
    code: 'rate_limit_exceeded',
  })
  expect(model.requests).toHaveLength(3)

  model.reply({ text: 'Let me see.', calls: [remember('Twice')] }, { status: 400, text: 'No good' })
  const midStream = await refusal(chunksOf(await create('Hi', { stream: true })))
  expect(midStream).toMatchObject({ type: 'server_error', message: expect.stringContaining('No good') })

  write({ 'config.yaml': '' })
  expect(await refusal(create('Hi'))).toMatchObject({ status: 500, code: 'no_model' })
})

test('the terminal is off until it is turned on, and a stream is kept alive while it runs', async () => {
  const { create, post, model, configure } = await apiHome()
  const result = () => decode(model.requests.at(-1)).steps.at(-1).text
  model.reply({ calls: [{ name: 'terminal', input: { command: 'echo ran' } }] })
  await create('Run it')
  expect(result()).toContain('turned off on this surface')

  configure('talaria:\n  api:\n    tools: true\n')
  model.reply({ calls: [{ name: 'terminal', input: { command: 'sleep 5.5; env' } }] })
  const events = await (await post(JSON.stringify({ messages: [user('Run it')], stream: true }))).text()
  expect(events).toMatch(/\n: keep-alive\n\n[^]*"content":"OK"[^]*data: \[DONE\]\n\n$/)
  expect(result()).toContain('TALARIA_AGENT=1')
  expect(result()).not.toContain(API_KEY)
})
