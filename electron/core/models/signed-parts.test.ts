import { DatabaseSync } from 'node:sqlite'
import { describe, expect, test } from 'vitest'
import { compressSession } from '#core/agent/session-actions.ts'
import { listMessages } from '#core/sessions/store.ts'
import { chatHome } from '#testing/chat.ts'

const work = { source: 'test', signal: new AbortController().signal, onEvent() {} }
const LIST = { name: 'skills_list', input: {} }
const MODELS = { anthropic: 'claude-opus-5-5', responses: 'gpt-6-sol', gemini: 'gemini-3-pro' }

describe.each(Object.entries(MODELS))('%s', (protocol, name) => {
  async function threeTurns() {
    const home = await chatHome({}, { protocol })
    let resume
    async function turn(text, request = {}) {
      home.model.reply(
        { reasoning: `About ${text}.`, calls: [LIST] },
        { reasoning: 'So.', text: `Re ${text}` },
      )
      const result = await home.say(text, { resume, model: { model: name }, ...request })
      expect(result.status).toBe('done')
      resume = result.id
      return (
        home.model.requests
          .at(-1)
          .raw.match(/(?<=About )\w+/g)
          ?.join() ?? ''
      )
    }
    await turn('one')
    await turn('two')
    expect(await turn('three')).toBe('one,two,three')
    return { home, turn, resume }
  }

  test('after a compression, only reasoning that was written since goes back', async () => {
    const { home, turn, resume } = await threeTurns()
    await compressSession(home.profile, resume, work)
    expect([await turn('four'), await turn('five')]).toEqual(['four', 'four,five'])
  })

  test('after an edit or another model’s turn, what came before still goes back', async () => {
    const { home, turn, resume } = await threeTurns()
    const replaces = (await listMessages(home.profile, resume)).findLast(({ role }) => role === 'user').id
    expect(await turn('edited', { replaces })).toBe('one,two,edited')
    expect(await turn('other', { model: { model: 'other' } })).toBe('other')
    expect(await turn('back')).toBe('one,two,edited,back')
  })

  test('after a stored message has changed, nothing that was written behind it goes back', async () => {
    const { home, turn } = await threeTurns()
    using db = new DatabaseSync(home.path('talaria', 'sessions.db'))
    db.exec(`UPDATE messages SET body = json_set(body, '$.text', '[erased]') WHERE body ->> 'text' = 'two'`)
    expect(await turn('four')).toBe('one,four')
  })

  test('signatures that another account refuses are left out, at the cost of one request', async () => {
    const { home, turn } = await threeTurns()
    home.model.forgetSignatures()
    expect([await turn('four'), await turn('five')]).toEqual(['four', 'four,five'])
    expect(home.model.refusals.splice(0)).toHaveLength(1)
  })
})

test('think, text, call, think, text, call is stored once and sent back in order', async () => {
  const home = await chatHome({}, { protocol: 'anthropic' })
  home.model.reply({
    parts: [
      { reasoning: 'First.' },
      { text: 'One.' },
      { call: LIST },
      { reasoning: 'Second.' },
      { text: 'Two.' },
      { call: LIST },
    ],
  })
  const { messages } = await home.say('Go')
  expect(messages[1]).toMatchObject({ text: 'One.\n\nTwo.', reasoning: 'First.\n\nSecond.' })
  expect(JSON.stringify(messages[1].carried)).not.toMatch(/First|One/)
  const sent = home.model.requests[1].body.messages[1].content
  expect(sent.map(({ thinking, text, name }) => thinking ?? text ?? name)).toEqual([
    'First.',
    'One.',
    LIST.name,
    'Second.',
    'Two.',
    LIST.name,
  ])
})

test.each([
  [
    'anthropic',
    'claude-opus-5-5',
    { thoughts: [{ text: 'Hm.', signed: { anthropic: { signature: 'old' } } }] },
  ],
  ['gemini', 'gemini-3-pro', { calls: [{ google: { thoughtSignature: 'b2xk' } }] }],
  ['openai', 'scripted', { fields: { reasoning_content: 'Hm.' } }],
])('%s: a turn that an earlier release left after a call goes on', async (protocol, model, data) => {
  const home = await chatHome({}, { protocol })
  home.model.reply({ reasoning: 'Hm.', calls: [LIST] }, { status: 400 })
  const { id: resume } = await home.say('Go', { model: { model } })
  using db = new DatabaseSync(home.path('talaria', 'sessions.db'))
  const carried = JSON.stringify({ origin: `${protocol} ${home.model.url} ${model}`, data })
  db.prepare(
    `UPDATE messages SET body = json_set(body, '$.carried', json(?)) WHERE body ->> 'stop' = 'tools'`,
  ).run(carried)
  expect((await home.say(undefined, { resume, model: { model } })).status).toBe('done')
})
