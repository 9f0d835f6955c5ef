import { expect, test } from 'vitest'
import { chooseModel, listMessages } from '#core/sessions/store.ts'
import { totalUsage } from '#shared/models/usage.ts'
import { ALL_PROTOCOLS, chatHome, never } from '#testing/chat.ts'
import { asksForSummary, decode, unpaired } from '#testing/requests.ts'
import { skillText } from '#testing/scratch.ts'
import { compressSession } from './session-actions.ts'

const work = (more = {}) => ({ source: 'test', signal: new AbortController().signal, onEvent() {}, ...more })
/** About this many tokens of text. */
const filler = (name, tokens) => `${name} ${'word '.repeat(tokens * 0.8)}`
const textsOf = (request) =>
  decode(request)
    .steps.map(({ text }) => text ?? '')
    .join('\n')
const view = { name: 'skill_view', input: { name: 'long' } }

/** Answers each request for a summary with one, and the others from the list. */
function script(model, replies, summary: object = { text: 'THE SUMMARY' }) {
  model.reply(
    ...Array.from(
      { length: 40 },
      () => (request) => (asksForSummary(request) ? summary : (replies.shift() ?? { text: 'OK' })),
    ),
  )
}

test('by command: the model gets a summary and the last turn, and the transcript stays whole', async () => {
  const home = await chatHome()
  script(home.model, [{ text: filler('FIRST ANSWER', 500) }, { text: 'SECOND ANSWER' }])
  const { id } = await home.say('FIRST QUESTION')
  const { messages: before } = await home.say('SECOND QUESTION', { resume: id })

  const run = await home.cli(['session', 'compress', id, '--json'])
  expect(run.json().after).toBeLessThan(run.json().before)
  expect(textsOf(home.model.requests[2])).toMatch(/FIRST QUESTION[^]*FIRST ANSWER/)

  const { messages } = await home.say('THIRD', { resume: id })
  expect(messages.slice(0, 4)).toEqual(before)
  expect(totalUsage(messages).input).toBe(4 * 1000)
  expect(decode(home.model.requests[3]).steps.map(({ role }) => role)).toEqual([
    'user',
    'assistant',
    'user',
    'assistant',
    'user',
  ])
  const sent = textsOf(home.model.requests[3])
  expect(sent).toMatch(/THE SUMMARY[^]*Today is[^]*SECOND QUESTION[^]*SECOND ANSWER[^]*THIRD/)
  expect(sent).not.toContain('FIRST')
  expect(new Set(home.model.requests.map(({ system }) => system)).size).toBe(1)
})

test.each(ALL_PROTOCOLS)(
  '%s: near the end of the window, a long turn is compressed between its steps',
  async (protocol) => {
    const files = { 'skills/long/SKILL.md': skillText('long', filler('BODY', 1500)) }
    const home = await chatHome(files, { protocol, config: '  context_length: 12000\n' })
    script(home.model, [...Array.from({ length: 6 }, () => ({ calls: [view, view] })), { text: 'DONE' }])
    const { status, messages } = await home.say('Read it again and again, exactly so.')

    expect(status).toBe('done')
    expect(messages.filter(({ role }) => role === 'tool')).toHaveLength(12)
    expect(home.model.requests.filter(asksForSummary).length).toBeGreaterThan(1)
    for (const request of home.model.requests) {
      expect(unpaired(decode(request).steps)).toEqual([])
      expect(request.raw.length / 4).toBeLessThan(12_000)
    }
    expect(textsOf(home.model.requests.at(-1))).toMatch(
      /THE SUMMARY[^]*Read it again and again, exactly so\./,
    )
  },
)

test('a switch to a smaller window compresses first, in parts that each fit it', async () => {
  const home = await chatHome({}, { config: '  context_length: 200000\n' })
  script(home.model, [{ text: filler('ONE', 6000) }, { text: filler('TWO', 6000) }])
  const { id } = await home.say('First')
  await home.say('Second', { resume: id })

  home.configure('  context_length: 8000\n')
  expect((await home.say('Third', { resume: id })).status).toBe('done')
  const later = home.model.requests.slice(2)
  expect(later.length).toBeGreaterThan(3)
  expect(later.map(asksForSummary)).toEqual(later.map((request) => request !== later.at(-1)))
  expect(textsOf(later[1])).toContain('THE SUMMARY')
  for (const request of later) expect(request.raw.length / 4).toBeLessThan(8000)
})

test('when the provider says that the window overflowed, it compresses and asks again', async () => {
  const home = await chatHome()
  script(home.model, [
    { text: filler('LONG', 800) },
    { status: 400, text: 'maximum context length exceeded' },
    { text: 'FITS NOW' },
  ])
  const { id } = await home.say('First')
  expect(await home.say('Second', { resume: id })).toMatchObject({ status: 'done', text: 'FITS NOW' })
  expect(textsOf(home.model.requests.at(-1))).not.toContain('LONG')
})

test.each([
  ['is refused', { status: 400, text: 'No' }],
  ['is empty', { text: ' ' }],
  ['is cut off', { text: 'Half a', cutOff: true }],
  ['is a tool call', { calls: [view] }],
])('if the summary %s, nothing is lost and the turn goes on with a warning', async (_, summary) => {
  const home = await chatHome({}, { config: '  context_length: 8000\n' })
  script(home.model, [{ text: filler('KEPT', 6000) }], summary)
  const { id, messages: before } = await home.say('First')
  await expect(compressSession(home.profile, id, work())).rejects.toThrow(/summary|refused/)
  expect(await listMessages(home.profile, id)).toEqual(before)

  const warnings: string[] = []
  const { status } = await home.say('Second', {
    resume: id,
    onEvent: (event) => event.type === 'warning' && warnings.push(event.problem.code),
  })
  expect([status, warnings]).toEqual(['done', ['compressionFailed']])
  expect(textsOf(home.model.requests.at(-1))).toContain('KEPT')
})

test('a stopped compression changes nothing, and compression.enabled turns the automatic one off', async () => {
  const home = await chatHome({}, { config: '  context_length: 8000\ncompression:\n  enabled: false\n' })
  const stop = new AbortController()
  home.model.reply(
    { text: filler('KEPT', 7000) },
    { text: 'OK' },
    () => (stop.abort(), { text: 'Half', hold: never }),
  )
  const { id } = await home.say('First')
  const { messages } = await home.say('Second', { resume: id })
  expect(home.model.requests).toHaveLength(2)
  await expect(compressSession(home.profile, id, work({ signal: stop.signal }))).rejects.toThrow('stopped')
  expect(await listMessages(home.profile, id)).toEqual(messages)
})

test('a skill that came in a message outlasts compression word for word', async () => {
  const home = await chatHome({ 'skills/tidy/SKILL.md': skillText('tidy', 'Sort the imports.') })
  script(home.model, [])
  const { id } = await home.say('/tidy this file')
  expect(textsOf(home.model.requests[0])).toMatch(/Sort the imports\.[^]*\/tidy this file/)
  await home.say('Next', { resume: id })
  await compressSession(home.profile, id, work())
  await home.say('/tidy again', { resume: id })
  expect(textsOf(home.model.requests.at(-1)).match(/Sort the imports\./g)).toHaveLength(1)
})

test('a session keeps the model chosen for it, until a flag or another choice', async () => {
  const home = await chatHome()
  const { id } = await home.say('First')
  await chooseModel(home.profile, id, { provider: 'custom', model: 'chosen' })
  await home.say('Second', { resume: id })
  await home.say('Third', { resume: id, model: { model: 'flagged' } })
  await home.say('In another session')
  await chooseModel(home.profile, id, undefined)
  await home.say('Fourth', { resume: id })
  expect(home.model.requests.map(({ body }) => body.model)).toEqual([
    'scripted',
    'chosen',
    'flagged',
    'scripted',
    'scripted',
  ])
})

const LONG_SKILL = { 'skills/long/SKILL.md': skillText('long', filler('BODY', 1500)) }
const longTurn = () => [...Array.from({ length: 7 }, () => ({ calls: [view, view] })), { text: 'DONE' }]

test('the caller’s latest instructions outlast compression, in a turn and after it', async () => {
  const home = await chatHome(LONG_SKILL, { config: '  context_length: 12000\n' })
  script(home.model, [{ text: 'OK' }, ...longTurn()])
  const { id } = await home.say('First', { instructions: 'Answer in Latin.' })
  const instructions = 'Answer in French.\n\nNever name a price.'
  await home.say('Read it.', { resume: id, instructions })
  await home.say('Again', { resume: id, instructions })
  expect(home.model.requests.filter(asksForSummary).length).toBeGreaterThan(1)
  for (const request of home.model.requests.slice(-2))
    expect(textsOf(request).match(/(?<=<caller_instructions>\n)[^<]*/g)).toEqual([`${instructions}\n`])
})

test('a request in progress is quoted whole with its attachments, if the window has room', async () => {
  const home = await chatHome(LONG_SKILL, { config: '  context_length: 14000\n' })
  script(home.model, longTurn())
  const text = `${filler('START', 2000)}END`
  await home.say(text, { attachments: [{ kind: 'text', name: 'list.csv', text: 'a;1\nb;2' }] })
  const sent = textsOf(home.model.requests.at(-1))
  expect(sent).toContain(`word for word:\n<attachment name="list.csv">\na;1\nb;2\n</attachment>\n${text}`)
})

test('a request that must be cut keeps both ends, and says so', async () => {
  const home = await chatHome(LONG_SKILL, { config: '  context_length: 14000\n' })
  script(home.model, longTurn())
  const file = { kind: 'text', name: 'log.txt', text: `${filler('START', 6000)}END` }
  expect((await home.say('Find the fault.', { attachments: [file] })).status).toBe('done')
  const sent = textsOf(home.model.requests.at(-1))
  expect(sent).toMatch(/too long to repeat[^]*START[^]*characters are left out[^]*END[^]*Find the fault\./)
  expect(sent).not.toContain('request, word for word')
  for (const request of home.model.requests) expect(request.raw.length / 4).toBeLessThan(14_000)
})
