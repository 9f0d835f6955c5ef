import { expect, test } from 'vitest'
import { compressSession, showVersion, tellSession } from '#core/agent/session-actions.ts'
import { deleteSessions } from '#core/features/user-data/index.ts'
import { codeOf, MEMORY } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { rowsOf } from '#testing/faults/writes.ts'
import { exportText, transcriptJson } from './export.ts'
import { listReviews, openReview } from './reviews.ts'
import { readTranscript } from './search/read.ts'
import { searchSessions } from './search/search.ts'
import { getSession, listMessages } from './store.ts'
import { readTail } from './tail.ts'
import { listVersions } from './versions.ts'

const work = { source: 'tui', signal: new AbortController().signal, onEvent() {} }

async function chat(options = {}) {
  const home = await chatHome({}, options)
  home.model.reply({ text: 'A1' })
  const { id, messages } = await home.say('Q1')
  return {
    ...home,
    id,
    first: messages[0].id,
    /** Resolves to the id of the user's message. */
    ask: async (text, reply, request = {}) => {
      home.model.reply(typeof reply === 'string' ? { text: reply } : reply)
      const turn = await home.say(text, { resume: id, ...request })
      return turn.messages.findLast(({ role }) => role === 'user').id
    },
    show: (version) => showVersion(home.profile, id, version),
    texts: async () => (await listMessages(home.profile, id)).map(({ kind, text }) => kind ?? text),
    versions: () => listVersions(home.profile, id),
    lastSent: () => JSON.stringify(home.model.requests.at(-1).body.messages),
  }
}

test('every version stays reachable, with those inside it, and the chat goes on from any', async () => {
  const { ask, show, texts, versions, first, lastSent, profile, id } = await chat()
  const second = await ask('Q2', 'A2')
  const again = await ask('Q2', 'A2 again', { replaces: second })
  const whole = await listMessages(profile, id)
  const edited = await ask('Edited', 'B1', { replaces: first })
  expect([await texts(), await versions()]).toEqual([['Edited', 'B1'], { [edited]: [[first], [edited]] }])

  await show(first)
  expect((await readTail(profile, id, edited)).messages).toEqual(whole)
  expect(await versions()).toEqual({ [first]: [[first], [edited]], [again]: [[second, again]] })
  expect(await getSession(profile, id)).toMatchObject({ title: 'Q1', messageCount: 4 })
  await show(second)
  expect(await searchSessions(profile, { text: 'A2', limit: 5 })).toMatchObject({ hits: [{ matches: 1 }] })
  await ask('Q3', 'A3')
  expect(lastSent().match(/[QAB]\d( again)?/g)).toEqual(['Q1', 'A1', 'Q2', 'A2', 'Q3'])

  await show(edited)
  expect(await codeOf(show(again))).toBe('messageGone')
  await show(first)
  expect(await texts()).toEqual(['Q1', 'A1', 'Q2', 'A2', 'Q3', 'A3'])
})

test('an answer and its review survive a regeneration that fails', async () => {
  const { ask, show, texts, first, profile, id } = await chat()
  await openReview(profile, { upTo: first + 1, status: 'done', callIds: ['saved'] }, 5)
  const reviews = await listReviews(profile, id, 5)
  await ask('Q1', { status: 401, text: 'No' }, { replaces: first })
  await show(first)
  expect([await texts(), await listReviews(profile, id, 5)]).toEqual([['Q1', 'A1'], reviews])
})

test('an update and a summary stay, unless the summary covers what is replaced', async () => {
  const home = await chat()
  const { ask, show, texts, first, lastSent, profile, id } = home
  const second = await ask('Q2', 'A2')
  home.write({ [MEMORY]: 'Likes tea' })
  await tellSession(profile, id, work)
  home.model.reply({ text: 'They asked a first question.' })
  await compressSession(profile, id, work)

  await ask('Q2', 'A2 again', { replaces: second })
  expect(await texts()).toEqual(['Q1', 'A1', 'update', 'summary', 'Q2', 'A2 again'])
  expect(lastSent().match(/first question|Likes tea|[QA]\d/g)).toEqual(['first question', 'Likes tea', 'Q2'])
  await ask('Edited', 'B1', { replaces: first })
  expect(await texts()).toEqual(['update', 'Edited', 'B1'])
  await show(first)
  expect(await texts()).toEqual(['Q1', 'A1', 'update', 'summary', 'Q2', 'A2 again'])
})

test('a summary made in one version never hides another', async () => {
  const home = await chat()
  const { ask, show, lastSent, profile, id } = home
  const second = await ask('Q2', 'A2')
  home.write({ [MEMORY]: 'Likes tea' })
  await tellSession(profile, id, work)
  await ask('Q2', 'A2 again', { replaces: second })
  home.model.reply({ text: 'They asked a first question.' })
  await compressSession(profile, id, work)
  await show(second)
  await ask('Q3', 'A3')
  expect(lastSent().match(/[QA]\d( again)?/g)).toEqual(['Q1', 'A1', 'Q2', 'A2', 'Q3'])
})

test('a message that is only an attachment is regenerated with it', async () => {
  const { ask, texts, lastSent } = await chat()
  const asked = await ask('', 'A2', { attachments: [{ kind: 'text', name: 'a.txt', text: 'attached' }] })
  await ask('', 'A2 again', { replaces: asked })
  expect([await texts(), lastSent()]).toEqual([
    ['Q1', 'A1', '', 'A2 again'],
    expect.stringContaining('attached'),
  ])
})

test('a version cannot be changed under a running turn', async () => {
  const { ask, show, first, begin, id } = await chat()
  await ask('Q1', 'A1 again', { replaces: first })
  const turn = await begin('Q2', { resume: id })
  expect(await codeOf(show(first))).toBe('sessionBusy')
  await turn.run()
})

test('versions are exported, and deleted with their session', async () => {
  const home = await chat()
  const transcript = () => readTranscript(home.profile, home.id)
  expect(transcriptJson(await transcript())).not.toHaveProperty('earlierVersions')
  await home.ask('Edited', 'B1', { replaces: home.first })
  expect(JSON.parse(exportText(await transcript(), 'json'))).toMatchObject({
    messages: [{ text: 'Edited' }, { text: 'B1' }],
    earlierVersions: [{ follows: 0, messages: [{ text: 'Q1' }, { text: 'A1' }] }],
  })
  expect(exportText(await transcript(), 'markdown')).toMatch(
    /B1[^]*# Earlier version 1, from the start[^]*A1/,
  )
  await deleteSessions(home.profile, [home.id])
  expect(rowsOf(home, 'sessions.db', 'SELECT * FROM set_aside')).toEqual([])
})
