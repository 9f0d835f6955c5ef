import { describe, expect, test } from 'vitest'
import { ALL_PROTOCOLS, chatHome } from '#testing/chat.ts'
import { openAiChunk, remember, sse, withoutCacheMarks } from '#testing/model-server.ts'
import { renderPrompt } from './prompt.ts'

const LIST = { name: 'skills_list', input: {} }
const MEMORY = { 'memories/MEMORY.md': 'A fact' }
const turnsOf = ({ body }) => body.messages ?? body.contents ?? body.input
const marksIn = ({ raw }) => raw.match(/"cache_control":\{.*?\}/g) ?? []

/** A hosted provider, moved to the scripted server. */
async function movedHome(provider, model, files = {}) {
  const home = await chatHome(files)
  home.write({
    'config.yaml': `model: {provider: ${provider}, default: ${model}, base_url: "${home.model.url}"}`,
  })
  return home
}

describe.each(ALL_PROTOCOLS)('%s', (protocol) => {
  test('tools run, cached tokens are counted, and the next request extends the last', async () => {
    const home = await chatHome(MEMORY, { protocol })
    home.model.reply(
      { reasoning: 'Hm.', calls: [remember('B'), LIST] },
      { text: 'Saved.', cachedTokens: 900 },
    )
    const turn = await home.say('Go')
    expect(turn).toMatchObject({ text: 'Saved.', usage: { input: 2000, cacheRead: 900 } })
    expect(turn.messages[1].reasoning).toBe('Hm.')
    expect(home.read('memories/MEMORY.md')).toBe('A fact\n§\nB')
    await home.say('More', { resume: turn.id })
    const [, second, third] = home.model.requests.map((request) => withoutCacheMarks(turnsOf(request)))
    expect(third.slice(0, second.length)).toEqual(second)
    for (const request of home.model.requests)
      expect(request).toMatchObject({ protocol, system: turn.session.prefix.system })
  })

  test('attachments are sent, also without any text', async () => {
    const home = await chatHome({}, { protocol })
    const data = btoa('\x89PNG picture')
    const attachments = [
      { kind: 'text', name: 'a.csv', text: '1,2' },
      { kind: 'image', name: 'b.png', mediaType: 'image/png', data },
    ]
    expect((await home.say('', { attachments })).status).toBe('done')
    const sent = turnsOf(home.model.requests[0]).at(-1)
    const [image, { text }] = sent.content ?? sent.parts
    expect(text).toContain('<attachment name="a.csv">\n1,2\n</attachment>')
    expect(image).toMatchObject(
      {
        openai: { image_url: { url: `data:image/png;base64,${data}` } },
        anthropic: { source: { media_type: 'image/png', data } },
        responses: { image_url: `data:image/png;base64,${data}` },
        gemini: { inlineData: { mimeType: 'image/png', data } },
      }[protocol],
    )
  })
})

test.each([
  ['anthropic', 'claude-sonnet-4-5'],
  ['openrouter', 'anthropic/claude-sonnet-4.5'],
])(
  '%s: marks end the stable part and the prefix, and follow the last two messages',
  async (provider, model) => {
    const home = await movedHome(provider, model, MEMORY)
    home.model.reply({ text: 'Looking.', calls: [LIST] })
    const { id, session } = await home.say('Go')
    await home.say('More', { resume: id })
    const request = home.model.requests[2]
    const blocks = request.body.system ?? request.body.messages[0].content
    const stableEnd = session.prefix.sections.findLast(({ kind }) => kind === 'guidance').end
    expect(blocks).toEqual(
      [session.prefix.system.slice(0, stableEnd), session.prefix.system.slice(stableEnd)].map((text) => ({
        type: 'text',
        text,
        cache_control: { type: 'ephemeral' },
      })),
    )
    for (const sent of home.model.requests.slice(1)) {
      expect(marksIn(sent)).toHaveLength(4)
      for (const { content } of turnsOf(sent).slice(-2))
        expect(content.at(-1)).toHaveProperty('cache_control')
    }
    const earlier = withoutCacheMarks(turnsOf(home.model.requests[1]))
    expect(withoutCacheMarks(turnsOf(request)).slice(0, earlier.length)).toEqual(earlier)
  },
)

test.each([
  ['1h', Array(3).fill('"cache_control":{"type":"ephemeral","ttl":"1h"}')],
  ['off', []],
])('cache_ttl: %s', async (ttl, marks) => {
  const home = await chatHome(MEMORY, {
    protocol: 'anthropic',
    config: `prompt_caching: {cache_ttl: ${ttl}}`,
  })
  await home.say('Go')
  expect(marksIn(home.model.requests[0])).toEqual(marks)
})

test('MiniMax gets its key as a bearer token, and room for a long reply', async () => {
  const files = {
    'config.yaml': 'model: {provider: minimax, default: MiniMax-M2}',
    '.env': 'MINIMAX_API_KEY=mm',
  }
  const asked = []
  const toLoopback = (url, init) => {
    asked.push(url)
    return fetch(`${home.model.url}/messages`, init)
  }
  const home = await chatHome(files, { host: { fetch: toLoopback } })
  await home.say('Go')
  expect(asked.at(-1)).toMatch(/^https:\/\/api\.minimax\.io\/anthropic\/v1\/messages/)
  expect(home.model.requests[0]).toMatchObject({
    headers: { authorization: 'Bearer mm' },
    body: { max_tokens: 32_000 },
  })
})

test('other models at OpenRouter get no marks', async () => {
  const home = await movedHome('openrouter', 'openai/gpt-5')
  await home.say('Go')
  expect(marksIn(home.model.requests[0])).toEqual([])
})

test('each signature goes back to the model that wrote it, and to no other', async () => {
  const home = await chatHome()
  const { url, requests } = home.model
  home.write({ '.env': `ANTHROPIC_BASE_URL=${url}\nGEMINI_BASE_URL=${url}\n` })
  let resume
  async function signaturesSentTo(provider, model) {
    home.model.reply({ reasoning: 'Hm.', calls: [LIST, LIST] })
    const turn = await home.say('Go', { resume, model: { provider, model } })
    expect(turn.status).toBe('done')
    resume = turn.id
    return (requests.at(-1).raw.match(/"(signed-|geminiSigned)\d+"/g) ?? []).map((found) =>
      found.replace(/\W|\d/g, ''),
    )
  }
  expect(await signaturesSentTo('anthropic', 'claude')).toEqual(['signed'])
  expect(turnsOf(requests[1])[1].content[0]).toEqual({
    type: 'thinking',
    thinking: 'Hm.',
    signature: 'signed-1',
  })
  expect(await signaturesSentTo('gemini', 'gemini-3-pro-preview')).toEqual(['geminiSigned'])
  expect(turnsOf(requests[3])[1].parts[0].thoughtSignature).toBe('skip_thought_signature_validator')
  expect(turnsOf(requests[3]).at(-1).parts).toHaveLength(2)
  expect(await signaturesSentTo('custom', 'scripted')).toEqual([])
  expect(requests.at(-1).raw.match(/Hm\./g)).toHaveLength(1)
  expect(await signaturesSentTo('anthropic', 'claude')).toEqual(['signed', 'signed'])
  expect(await signaturesSentTo('anthropic', 'another')).toEqual(['signed'])
})

test('OpenRouter’s reasoning_details go back whole, as does a signature on a call', async () => {
  const home = await movedHome('openrouter', 'google/gemini-3-pro')
  const [type, extra_content] = ['reasoning.text', { google: { thought_signature: 'g' } }]
  const sealed = { type: 'reasoning.encrypted', data: 'x', index: 1 }
  const pieces = [
    { type, text: 'One ', index: 0 },
    { type, text: 'two', index: 0 },
    { type, signature: 's', index: 0 },
    sealed,
  ]
  const call = { index: 0, id: 'a', function: { name: 'skills_list', arguments: '{}' }, extra_content }
  home.model.reply({
    raw: (response) =>
      response.write(
        pieces.map((piece) => openAiChunk({ reasoning_details: [piece] })).join('') +
          openAiChunk({ tool_calls: [call] }, 'tool_calls'),
      ),
  })
  await home.say('Go')
  expect(turnsOf(home.model.requests[1])[2]).toMatchObject({
    reasoning_details: [{ type, text: 'One two', signature: 's', index: 0 }, sealed],
    tool_calls: [{ extra_content }],
  })
})

test('DeepSeek gets its own reasoning back, a blank for another model’s, and its cache hits are read', async () => {
  const home = await movedHome('deepseek', 'deepseek-reasoner')
  const usage = { prompt_tokens: 10, prompt_cache_hit_tokens: 8 }
  home.model.reply(
    { reasoning: 'Mine.', calls: [LIST] },
    {
      raw: (response) => response.write(openAiChunk({ content: 'OK' }, 'stop') + sse({ choices: [], usage })),
    },
  )
  const turn = await home.say('Go')
  expect(turn.usage.cacheRead).toBe(8)
  await home.say('More', { resume: turn.id, model: { model: 'deepseek-other' } })
  expect(home.model.requests.slice(1).map((request) => turnsOf(request)[2].reasoning_content)).toEqual([
    'Mine.',
    ' ',
  ])
})

test('a call from elsewhere gets an id that every protocol takes, the same as its result’s', () => {
  const id = 'call_1|fc_1'
  const messages = [
    { role: 'user', text: '', context: 'Only this' },
    { role: 'assistant', text: '', calls: [{ id, ...LIST }] },
    { role: 'tool', callId: id, name: LIST.name, output: '' },
  ]
  const [user, call, result] = renderPrompt({ system: '', tools: [] }, messages, 'any').prompt.entries
  expect(user.text).toBe('<context>\nOnly this\n</context>')
  expect(call.parts[0].id).toMatch(/^\w{1,40}$/)
  expect(result.callId).toBe(call.parts[0].id)
})

test.each(ALL_PROTOCOLS)(
  '%s: a tool name that providers refuse is not sent back as it came',
  async (protocol) => {
    const home = await chatHome({}, { protocol })
    const name = 'functions.read_file<|channel|>'
    expect((await home.call(name, {})).error).toContain(`no tool “${name}”`)
    const names = JSON.stringify(turnsOf(home.model.requests[1])).match(/(?<="name":")[^"]*/g)
    expect(new Set(names)).toEqual(new Set(['functions_read_file__channel__']))
  },
)
