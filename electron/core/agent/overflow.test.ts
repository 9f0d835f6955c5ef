import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { chooseModel, getSession } from '#core/sessions/store.ts'
import { ALL_PROTOCOLS, chatHome } from '#testing/chat.ts'
import { asksForSummary, decode, unpaired } from '#testing/requests.ts'
import { skillText } from '#testing/scratch.ts'
import { findEdit, setEditState } from './file-edits.ts'
import { compressSession, handOver, tellSession } from './session-actions.ts'

const work = { source: 'test', signal: new AbortController().signal, onEvent() {} }
const filler = (tokens) => 'word '.repeat(tokens * 0.8)
const lastSent = ({ model }) =>
  decode(model.requests.at(-1))
    .steps.map(({ text }) => text ?? '')
    .join('\n')

/** A server that refuses what passes its window. With `stated`, the config knows that window. */
async function windowed(
  tokens,
  replies,
  { files = {}, stated = true, protocol = 'openai', config = '' } = {},
) {
  const home = await chatHome(files, {
    protocol,
    config: (stated ? `  context_length: ${tokens}\n` : '') + config,
  })
  const answer = (request) => {
    if (request.raw.length / 4 > tokens) return { status: 400, text: 'maximum context length exceeded' }
    return asksForSummary(request) ? { text: 'THE SUMMARY' } : (replies.shift() ?? { text: 'OK' })
  }
  home.model.reply(...Array(100).fill(answer))
  return home
}

test.each([...ALL_PROTOCOLS.map((protocol) => [protocol, true]), ['openai', false]])(
  '%s, window stated %s: a result that alone passes the window does not end the turn',
  async (protocol, stated) => {
    const files = { 'skills/long/SKILL.md': skillText('long', filler(10_000)) }
    const view = { calls: [{ name: 'skill_view', input: { name: 'long' } }] }
    const home = await windowed(8000, [view, { text: 'DONE' }], { files, stated, protocol })
    expect(await home.say('Read it, please.')).toMatchObject({ status: 'done', text: 'DONE' })
    expect(lastSent(home)).toMatch(/ask for less[^]*Read it, please\.[^]*Today is[^]*The working folder/)
    for (const request of home.model.requests) expect(unpaired(decode(request).steps)).toEqual([])
  },
)

test('a message that alone passes the window is named as the cause, at every retry, and is cheap to get past', async () => {
  const home = await windowed(8000, [])
  const attachments = [{ kind: 'text', name: 'big.log', text: `${filler(500_000)}LAST LINE` }]
  const { id: resume, problem } = await home.say('What is this?', { attachments })
  expect(problem?.code).toBe('messageTooLarge')
  for (let retry = 0; retry < 2; retry++)
    expect((await home.say(undefined, { resume })).problem).toEqual(problem)
  expect(home.model.requests.filter(asksForSummary)).toEqual([])

  expect((await home.say('Never mind', { resume })).status).toBe('done')
  const summaries = home.model.requests.filter(asksForSummary)
  expect(summaries.length).toBeLessThanOrEqual(3)
  expect(summaries.at(-1)?.raw).toContain('LAST LINE')
})

test('a retry near the end of the window still sends the message itself', async () => {
  const home = await windowed(8000, [{ text: 'Hi' }, { status: 400 }])
  const { id: resume } = await home.say('Hello')
  await home.say('Look', { resume, attachments: [{ kind: 'text', name: 'a', text: `${filler(4500)}END` }] })
  expect((await home.say(undefined, { resume })).status).toBe('done')
  expect(lastSent(home)).toContain('END')
})

test('where the prefix alone fills the window, small steps are not each summarised', async () => {
  const list = { calls: [{ name: 'skills_list', input: {} }] }
  const config = '  context_length: 1000\n'
  const home = await windowed(50_000, [list, list, list], { stated: false, config })
  expect((await home.say('List them')).status).toBe('done')
  expect(home.model.requests.map(asksForSummary)).toEqual([false, false, false, false])
})

test('a summary is read in smaller parts when the window is smaller than assumed', async () => {
  const home = await windowed(8000, [{ text: filler(20_000) }], { stated: false })
  const { id: resume } = await home.say('First')
  expect((await home.say('Second', { resume })).status).toBe('done')
  expect(lastSent(home)).toMatch(/THE SUMMARY[^]*Today is[^]*Second/)
})

test('after a compression, call ids stay unique and a revert is still told', async () => {
  const patch = (path) => ({
    calls: [{ id: 'call_0', name: 'patch', input: { path, old_string: 'old', new_string: 'new' } }],
  })
  const files = { 'workspace/a.txt': 'old', 'workspace/b.txt': 'old' }
  const home = await windowed(50_000, [patch('a.txt'), { text: 'Done' }, patch('b.txt')], { files })
  const { id: resume } = await home.say('Edit a')
  await compressSession(home.profile, resume, work)
  await home.say('Edit b', { resume })
  await setEditState(home.profile, await findEdit(home.profile, resume, 'call_0'), 'reverted')
  expect([home.read('workspace/a.txt'), home.read('workspace/b.txt')]).toEqual(['old', 'new'])
  await home.say('Next', { resume })
  expect(lastSent(home)).toContain('a.txt (call_0) has been reverted')
})

test('notes alone are nothing to compress, and an unanswered request outlasts a compression', async () => {
  const home = await windowed(50_000, [{ status: 400 }])
  const { id } = await home.say('Do exactly this.')
  await compressSession(home.profile, id, work)
  home.write({ 'memories/MEMORY.md': 'New' })
  await tellSession(home.profile, id, work)
  await expect(compressSession(home.profile, id, work)).rejects.toThrow('nothing left')
  await home.say(undefined, { resume: id })
  expect(lastSent(home)).toContain('Do exactly this.')
})

test('a session whose skills are gone can be handed over', async () => {
  const home = await windowed(50_000, [], { files: { 'skills/tidy/SKILL.md': skillText('tidy', 'Steps') } })
  const { id } = await home.say('Hello', { skills: ['tidy'] })
  rmSync(home.path('skills', 'tidy'), { recursive: true })
  const next = await getSession(home.profile, await handOver(home.profile, id, work))
  expect(next).toMatchObject({ skills: [], messageCount: 1 })
})

test('the summary’s model is not held to the main model’s window', async () => {
  const config = '  context_length: 6000\nauxiliary: {compression: {model: large}}\n'
  const home = await windowed(50_000, [{ text: filler(20_000) }], { stated: false, config })
  await compressSession(home.profile, (await home.say('First')).id, work)
  expect(home.model.requests.map(({ body }) => body.model)).toEqual(['scripted', 'large'])
})

test('stream-json names the model that was chosen for the session', async () => {
  const home = await chatHome()
  const { id } = await home.say('First')
  await chooseModel(home.profile, id, { provider: 'custom', model: 'chosen' })
  const { stdout } = await home.cli(['chat', '-q', 'Go', '-r', id, '--format', 'stream-json'])
  expect(JSON.parse(stdout.split('\n')[0]).model).toBe('chosen')
})

test.each([
  { status: 400, text: 'Your request exceeded model token limit: 8000' },
  { status: 400, text: 'Range of input length should be [1, 8000]' },
  { status: 400, body: '{"error":{"message":"Invalid request","code":"context_length_exceeded"}}' },
  { status: 413, body: '<html><title>Request Entity Too Large</title></html>' },
])('after %j the session is summarised in parts, and goes on', { tags: 'long' }, async (refusal) => {
  const home = await chatHome()
  const replies = [{ text: filler(20_000) }]
  home.model.reply(
    ...Array(50).fill(({ raw }) => (raw.length > 32_000 ? refusal : (replies.shift() ?? { text: 'OK' }))),
  )
  const { id: resume } = await home.say('First')
  expect((await home.say('Second', { resume })).status).toBe('done')
})

test.each(ALL_PROTOCOLS)(
  '%s: a history past the window, in that provider’s words, is summarised',
  async (protocol) => {
    const home = await chatHome({}, { protocol })
    home.model.window = 8000
    home.model.reply({ text: filler(12_000) })
    const { id: resume } = await home.say('First')
    expect((await home.say('Second', { resume })).status).toBe('done')
    expect(new Set(home.model.refusals.splice(0).map(({ rule }) => rule)).size).toBe(1)
  },
)

test.each([
  { calls: [{ name: 'skills_list', input: {} }] },
  { text: '<tool_call>{"name":"skills_list","arguments":{}}</tool_call>' },
  { text: 'Let me look. <function_calls><invoke name="skills_list"></invoke></function_calls>' },
  { text: '```json\n{"name": "skills_list", "arguments": {}}\n```' },
  { text: '' },
])(
  'a summariser that answers %j is asked again without tools, and more junk changes nothing',
  async (junk) => {
    const home = await chatHome()
    const { id } = await home.say('First')
    home.model.reply(junk, junk, junk, { text: 'THE SUMMARY' })
    await expect(compressSession(home.profile, id, work)).rejects.toMatchObject({
      problem: { code: 'summaryUnusable' },
    })
    expect((await getSession(home.profile, id)).messageCount).toBe(2)
    await compressSession(home.profile, id, work)
    expect(home.model.requests.at(-1).body.tools).toBeUndefined()
    await home.say('Second', { resume: id })
    expect(lastSent(home)).toMatch(/^(?![^]*skills_list)[^]*THE SUMMARY/)
  },
)
