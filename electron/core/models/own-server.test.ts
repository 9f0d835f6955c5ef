import { expect, test } from 'vitest'
import { chatHome, watchTurn } from '#testing/chat.ts'
import { asksForSummary } from '#testing/requests.ts'

const filler = (tokens) => 'word '.repeat(tokens * 0.8)
const CALL =
  '<tool_call>[{"name":"memory","arguments":{"action":"add","target":"user","content":"Likes tea"}}]</tool_call>'

test.each(['', '  context_length: 64000\n'])(
  'Ollama’s loaded window counts, and nothing is cut (%j)',
  async (config) => {
    const home = await chatHome({}, { config })
    home.model.ollama = { context: 4096, loaded: false }
    const first = await watchTurn(home, filler(600))
    const warned = [...first.warned]
    for (let turn = 0; turn < 5; turn++)
      warned.push(...(await watchTurn(home, filler(600), { resume: first.id })).warned)
    expect(warned).toEqual(['ollamaWindowSmall'])
    expect(home.model.requests.some(asksForSummary)).toBe(true)
    expect(home.model.requests.filter(({ wasCut }) => wasCut)).toEqual([])
  },
)

test('what Ollama would cut is not sent, and goes once it has been restarted as advised', async () => {
  const home = await chatHome()
  home.model.ollama = { context: 4096, loaded: false }
  const { id: resume, problem } = await home.say(filler(5000))
  expect([problem.code, home.model.requests]).toEqual(['ollamaWouldCut', []])
  expect(problem.fix).toContain('OLLAMA_CONTEXT_LENGTH')
  home.model.ollama = { context: 32_768, loaded: false }
  expect(await watchTurn(home, undefined, { resume })).toMatchObject({ status: 'done', warned: [] })
})

test.each([
  ['llama.cpp says so', { chat_template_caps: { supports_tools: false } }, [], []],
  [
    'Ollama refuses them',
    undefined,
    [{ status: 400, text: 'library/gemma does not support tools' }],
    ['toolsRefused'],
  ],
])('tools are taught in words where the template has none: %s', async (_, props, refusals, warnings) => {
  const home = await chatHome()
  home.model.props = props
  home.model.reply(...refusals, { text: CALL }, { text: 'Saved.' })
  const { id: resume, session, warned } = await watchTurn(home, 'Remember that I like tea')
  await home.say('Thanks', { resume })
  expect([home.read('memories/USER.md'), warned]).toEqual(['Likes tea', warnings])

  const sent = home.model.requests.slice(refusals.length)
  for (const { body, system } of sent) {
    expect(body.tools).toBeUndefined()
    expect(system).toContain(session.prefix.system)
    expect(system).toMatch(/skill_view[^]*<tool_call>/)
  }
  const [, second, third] = sent.map(({ body }) => body.messages)
  expect(second.slice(2)).toMatchObject([
    { content: CALL },
    { role: 'user', content: expect.stringContaining('Saved.') },
  ])
  expect(third.slice(0, second.length)).toEqual(second)
})

test('a model that is taught its tools is told not to repeat a call that failed', async () => {
  const home = await chatHome()
  const failing = '<tool_call>[{"name":"skill_view","arguments":{"name":"absent"}}]</tool_call>'
  home.model.reply({ status: 400, text: 'x does not support tools' }, { text: CALL }, { text: failing })
  await home.say('Go')
  expect(
    home.model.requests.slice(2).map(({ body }) => body.messages.at(-1).content.includes('did not work')),
  ).toEqual([false, true])
})
