import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { startModelServer } from '../model-server.ts'
import { PROTOCOLS } from './protocols.ts'

let server
beforeEach(async () => void (server = await startModelServer()))
afterEach(() => server.close())

const LONG = 'word '.repeat(4000)
const BETA = { 'anthropic-beta': 'thinking-binding-controls-2026-08-01' }
const CHATGPT = { authorization: 'Bearer chatgpt-access-1' }
const DROP = { thinking: { type: 'adaptive', block_binding: { prefix_mismatch_behavior: 'drop_block' } } }
const user = (content) => ({ role: 'user', content })
const assistant = (content) => ({ role: 'assistant', content })
const HI = user('Hi')

const WIRES = {
  openai: () => ['/chat/completions', 'messages', {}],
  anthropic: () => ['/messages?beta=true', 'messages', { max_tokens: 9 }],
  responses: () => ['/responses?api-version=v1', 'input', { stream: true, store: false }],
  gemini: (model) => [`/models/${model}:streamGenerateContent?alt=sse`, 'contents', {}],
  bedrock: (model) => [`/model/${model}/converse-stream`, 'messages', {}],
}

/** A request is its turns alone, or an object of fields, `headers` and `turns`. */
async function post(protocol, request) {
  const {
    turns = [HI],
    model = 'scripted',
    headers,
    ...fields
  } = Array.isArray(request) ? { turns: request } : request
  const [path, key, usual] = WIRES[protocol](model)
  const body = JSON.stringify({ model, ...usual, [key]: turns, ...fields })
  const response = await fetch(server.url + path, { method: 'POST', headers, body })
  return { status: response.status, text: await response.text() }
}

/** Two forms of one request: with the bad value, and with the good one. */
const varied = (request, bad, good) => [request(bad), request(good)]

function openAiCases() {
  const call = (id, more) => ({ ...assistant(null), tool_calls: [{ id, function: { name: 'f' } }], ...more })
  const result = (id) => ({ role: 'tool', tool_call_id: id, content: '1' })
  const round = (id, more) => [HI, call(id, more), result(id)]
  const tools = (name) => [{ type: 'function', function: { name } }]
  const [model, id] = ['devstral-2', 'abcdefgh1']
  const openCode = (session) => ({ headers: { 'x-test-host': 'opencode.ai', 'x-opencode-session': session } })
  return [
    ['OpenCode session', ...varied(openCode, '', 's')],
    ['malformed', { turns: 'Hi' }, [HI]],
    ['result without call', [HI, result('a')], round('a')],
    ['call without result', [HI, call('a'), HI], [...round('a'), HI]],
    ['call id length', round('a'.repeat(41)), round('a'.repeat(40))],
    ['tool name', { tools: tools('a.b') }, { tools: tools('a-b') }],
    ['empty message', [HI, assistant(null), HI], [HI, assistant('Yes'), HI]],
    ['tools need Responses', ...varied((name) => ({ model: name, tools: tools('f') }), 'gpt-6', 'gpt-5.5')],
    ['max_tokens unsupported', { model: 'o3', max_tokens: 9 }, { model: 'o3', max_completion_tokens: 9 }],
    ['Mistral call id', { model, turns: round('call_1') }, { model, turns: round(id) }],
    ['Mistral user after tool', { model, turns: [...round(id), HI] }, { model, turns: round(id) }],
    ['Mistral unknown field', { model, store: false }, { model }],
    [
      'reasoning_content missing',
      ...varied((more) => ({ model: 'kimi-k2', turns: round('a', more) }), {}, { reasoning_content: '' }),
    ],
    [
      'past the window',
      [user(LONG)],
      [user([{ image_url: { url: `data:image/png;base64,${btoa(LONG)}` } }])],
    ],
  ]
}

const text = (words, more) => ({ type: 'text', text: words, ...more })
const toolUse = (id) => ({ type: 'tool_use', id, name: 'f', input: {} })
const results = (...ids) => user(ids.map((id) => ({ type: 'tool_result', tool_use_id: id, content: '1' })))
const thought = (number) => ({ type: 'thinking', thinking: `Hm ${number}`, signature: `signed-${number}` })
const [T1, T2, T3, A, B] = [thought(1), thought(2), thought(3), toolUse('a'), toolUse('b')]
const history = (first, last = [T3, text('Done')]) => [
  HI,
  assistant(first),
  results('a', 'b'),
  assistant(last),
  HI,
]
const THOUGHT = history([T1, A, T2, B])

function anthropicCases() {
  const round = (id) => [HI, assistant([toolUse(id)]), results(id)]
  const marked = (...ttls) => [
    user(ttls.map((ttl) => text('Hi', { cache_control: { type: 'ephemeral', ttl } }))),
  ]
  const image = (size) => [user([{ type: 'image', source: { data: 'A'.repeat(size) } }])]
  const system = { role: 'system', content: 'Be brief' }
  const respelled = THOUGHT.with(0, marked('5m')[0])
  return [
    ['max_tokens required', { max_tokens: undefined }, [HI]],
    ['empty message', [user([])], [HI, { role: 'system', content: [] }]],
    ['blank text', [user([text(' ')])], [user([text('Hi')])]],
    ['role order', [assistant('Yes'), HI], [HI, HI]],
    ['role order', [HI, system, HI], [HI, system]],
    ['prefill', [HI, assistant('Yes')], [HI, assistant('Yes'), HI]],
    ['duplicate id', [...round('a'), ...round('a')], [...round('a'), ...round('b')]],
    ['call id shape', round('a|b'), round('a_b')],
    ['result without call', [results('a')], round('a')],
    ['call without result', round('a').toSpliced(2, 0, HI), [...round('a'), HI]],
    ['tool name', { tools: [{ name: 'a.b' }] }, { tools: [{ name: 'a-b' }] }],
    ['too many cache marks', ...varied((count) => marked(...Array(count).fill('5m')), 5, 4)],
    ['cache mark order', marked(undefined, '1h'), marked('1h', undefined)],
    [
      'cache mark on thinking',
      ...varied((mark) => history([{ ...T1, ...mark }, A, T2, B]), { cache_control: {} }, {}),
    ],
    ['image size', image(5 * 2 ** 20 + 4), image(5 * 2 ** 20)],
    ['block_binding without beta', DROP, { ...DROP, headers: BETA }],
    ['thinking signature', history([thought(9), A, T2, B]), THOUGHT],
    ['thinking signature', history([{ ...T1, thinking: 'Other' }, A, T2, B]), THOUGHT],
    ['thinking regrouped', history([T1, T2, A, B]), THOUGHT],
    ['thinking prefix changed', THOUGHT.with(0, user('Ho')), respelled],
    [
      'thinking prefix changed',
      ...varied((more) => ({ turns: THOUGHT, system: 'New', ...more }), {}, { ...DROP, headers: BETA }),
    ],
    ['thinking left out', history([T1, A, B]), history([A, T2, B])],
    ['past the window', [user(LONG)], [HI]],
  ]
}

const REASONING = { type: 'reasoning', id: 'rs_2', encrypted_content: 'gAAAA2' }
const SAID = { ...assistant('Yes'), id: 'msg_3' }

function responsesCases() {
  const call = (id) => ({ type: 'function_call', call_id: 'a', name: 'f', id })
  const output = { type: 'function_call_output', call_id: 'a', output: '1' }
  const round = (id) => [HI, call(id), output]
  const reasoned = (encrypted_content) => [HI, { ...REASONING, encrypted_content }, SAID, HI]
  const tools = [{ type: 'function', name: 'f' }]
  const signedIn = (bad, good) => varied((fields) => ({ ...fields, headers: CHATGPT }), bad, good)
  return [
    ['chat-shaped tool', { tools: [{ type: 'function', function: { name: 'f' } }] }, { tools }],
    ['tool name', { tools: [{ type: 'function', name: 'a.b' }] }, { tools }],
    ['empty message', [user()], [HI]],
    ['item id shape', round('call_9'), round('fc_9')],
    ['id length', round('fc_'.padEnd(65, 'a')), round('fc_'.padEnd(64, 'a'))],
    ['duplicate id', [...round('fc_9'), ...round('fc_9')], [...round(), ...round()]],
    ['result without call', [HI, output], round()],
    ['call without result', [HI, call(), HI, output], round()],
    ['reasoning not stored', reasoned(), reasoned('gAAAA2')],
    ['unknown encrypted_content', reasoned('other'), reasoned('gAAAA2')],
    ['reasoning without following item', [HI, REASONING, HI], [HI, REASONING, SAID, HI]],
    ['item without its reasoning', [HI, SAID, HI], [HI, assistant('Yes'), HI]],
    ['ChatGPT stream and store', ...signedIn({ store: true }, {})],
    [
      'ChatGPT system role',
      ...signedIn(
        ...varied((role) => ({ turns: [{ role, content: 'Be brief' }, HI] }), 'system', 'developer'),
      ),
    ],
    ['ChatGPT unsupported field', ...signedIn({ max_output_tokens: 9 }, {})],
    [
      'ChatGPT tool outside a namespace',
      ...signedIn({ tools }, { tools: [{ type: 'namespace', name: 'n', tools }] }),
    ],
    ['past the window', [user(LONG)], [HI]],
  ]
}

const turn = (role, ...parts) => ({ role, parts })
const ASKED = turn('user', { text: 'Hi' })
const geminiRound = (thoughtSignature) => [
  ASKED,
  turn('model', { functionCall: { name: 'f' }, thoughtSignature }),
  turn('user', { functionResponse: { name: 'f' } }),
]
const toGemini3 = (turns) => ({ model: 'gemini-3-pro', turns })
const GEMINI_SIGNED = toGemini3(geminiRound('geminiSigned00000001'))

function geminiCases() {
  const [, call, result] = geminiRound()
  return [
    ['empty message', [turn('user')], [ASKED]],
    ['blank text', [turn('user', { text: '' })], [ASKED]],
    ['result without call', [ASKED, result], geminiRound()],
    ['call without result', [ASKED, turn('model', ...call.parts, ...call.parts), result], geminiRound()],
    ['call turn order', [call, result], geminiRound()],
    [
      'tool name',
      ...varied((name) => ({ turns: [ASKED], tools: [{ functionDeclarations: [{ name }] }] }), '1a', 'a1'),
    ],
    [
      'signature missing',
      toGemini3(geminiRound()),
      toGemini3(geminiRound('skip_thought_signature_validator')),
    ],
    ['signature missing', toGemini3(geminiRound()), toGemini3([...geminiRound(), ASKED])],
    ['unknown signature', toGemini3(geminiRound('AAAA')), GEMINI_SIGNED],
    ['past the window', [turn('user', { text: LONG })], [ASKED]],
  ]
}

function bedrockCases() {
  const says = (words) => user([{ text: words }])
  const [hi, call, result] = [
    says('Hi'),
    assistant([{ toolUse: { toolUseId: 'a' } }]),
    user([{ toolResult: { toolUseId: 'a' } }]),
  ]
  return [
    ['role order', [hi, hi], [hi]],
    ['empty message', [user([])], [hi]],
    ['blank text', [says(' ')], [hi]],
    ['result without call', [result], [hi, call, result]],
    ['call without result', [hi, call, hi], [hi, call, result]],
    [
      'tool name',
      ...varied((name) => ({ turns: [hi], toolConfig: { tools: [{ toolSpec: { name } }] } }), 'a.b', 'a-b'),
    ],
    ['past the window', [says(LONG)], [hi]],
  ]
}

/** Has the server issue the reasoning that the cases send back. */
async function issueReasoning(protocol) {
  const call = (id) => ({ call: { id, name: 'f', input: {} } })
  if (protocol === 'anthropic') {
    server.reply({ parts: [{ reasoning: 'Hm 1' }, call('a'), { reasoning: 'Hm 2' }, call('b')] })
    server.reply({ reasoning: 'Hm 3', text: 'Done' })
    await post(protocol, [HI])
    await post(protocol, THOUGHT.slice(0, 3))
  } else if (protocol === 'responses' || protocol === 'gemini') {
    server.reply({ parts: [{ reasoning: 'Hm' }, { text: 'Yes' }, call('a')] })
    await post(protocol, protocol === 'gemini' ? [ASKED] : [HI])
  }
}

describe.each([
  ['openai', openAiCases()],
  ['anthropic', anthropicCases()],
  ['responses', responsesCases()],
  ['gemini', geminiCases()],
  ['bedrock', bedrockCases()],
])('%s', (protocol, cases) => {
  test.each(cases)('%s', async (rule, bad, mended) => {
    await issueReasoning(protocol)
    server.window = 1000
    server.reply({ text: 'Queued' })
    const refused = await post(protocol, bad)
    expect(refused.status).toBe({ 'Mistral unknown field': 422, 'reasoning not stored': 404 }[rule] ?? 400)
    const passed = await post(protocol, mended)
    expect(server.refusals).toEqual([{ protocol, rule, message: expect.any(String) }])
    expect(passed).toEqual({ status: 200, text: expect.stringContaining('Queued') })
  })

  test('every rule has a case', () => {
    expect(cases.map(([rule]) => rule)).toEqual(
      expect.arrayContaining(PROTOCOLS[protocol].rules.map(({ name }) => name)),
    )
  })
})

test.each([
  ['anthropic', THOUGHT, 'thinking signature'],
  ['responses', [HI, REASONING, SAID, HI], 'unknown encrypted_content'],
  ['gemini', GEMINI_SIGNED, 'unknown signature'],
])('%s: another account cannot read the reasoning', async (protocol, request, rule) => {
  await issueReasoning(protocol)
  server.forgetSignatures()
  await post(protocol, request)
  expect(server.refusals).toMatchObject([{ rule }])
})

test('Ollama tells its context once the model is loaded, and cuts a long chat in silence', async () => {
  const ask = (path, init) => fetch(new URL(path, server.url), init)
  const running = async () => (await (await ask('/api/ps')).json()).models
  expect((await ask('/api/ps')).status).toBe(404)
  server.ollama = { context: 4096, loaded: false }
  expect(await running()).toEqual([])
  await ask('/api/generate', { method: 'POST', body: '{"model":"qwen"}' })
  expect(await running()).toEqual([{ name: 'qwen:latest', model: 'qwen:latest', context_length: 4096 }])
  expect((await post('openai', [user(LONG)])).status).toBe(200)
  expect(server).toMatchObject({ requests: [{ wasCut: true }], listings: [] })
})
