import { expect, test } from 'vitest'
import { appendMessage } from '#core/sessions/store.ts'
import { chatHome } from '#testing/chat.ts'
import { hermesState } from '#testing/hermes-state.ts'

async function furnished() {
  const home = await chatHome()
  const own = await home.say('We deploy with pnpm')
  const { db, add } = hermesState(home.dir)
  add(
    'long',
    Array.from({ length: 60 }, (_, at) => `Step ${at + 1} ${'"word" '.repeat(900)}`),
  )
  db.close()
  return { home, own, ask: (input, request = {}) => home.call('session_search', input, request) }
}

test('it lists, searches, reads and scrolls, within its cap', async () => {
  const { own, ask } = await furnished()
  const definition = own.session.prefix.tools.find(({ name }) => name === 'session_search')
  expect(JSON.stringify(definition).length).toBeLessThanOrEqual(800)
  expect((await ask({})).results.map(({ session_id }) => session_id)).toEqual([own.id, 'long'])
  expect(await ask({ query: 'pnpm', session_id: '', sort: null, limit: '5' })).toMatchObject({
    count: 1,
    results: [{ session_id: own.id, snippet: 'We deploy with pnpm', match_message_id: own.messages[0].id }],
  })
  expect((await ask({ query: 'pnpm', role_filter: 'assistant, tool' })).count).toBe(0)
  expect((await ask({ session_id: own.id })).messages.map(({ content }) => content)).toEqual([
    'We deploy with pnpm',
    'OK',
  ])

  const scrolled = await ask({ session_id: 'long', around_message_id: 30, window: 99 })
  expect(scrolled).toMatchObject({
    app: 'hermes',
    messages_before: 9,
    messages_after: 10,
    note: expect.stringContaining('were cut'),
  })
  expect(scrolled.messages).toHaveLength(41)
  expect(JSON.stringify(scrolled).length).toBeLessThanOrEqual(16_000)

  expect((await ask({ session_id: 'none' })).error).toContain('no session none')
  expect((await ask({ query: 'x', role_filter: 'boss' })).error).toContain('boss')
  expect((await ask({ query: 'x', profile: 'work' })).error).toContain('this profile')
})

test('under --ignore-rules it reaches no other session', async () => {
  const { own, ask } = await furnished()
  for (const input of [{}, { query: 'pnpm OR step' }])
    expect(await ask(input, { ignoreRules: true })).toMatchObject({
      results: [],
      note: expect.stringContaining('--ignore-rules'),
    })
  for (const session_id of [own.id, 'long'])
    expect(await ask({ session_id }, { ignoreRules: true })).toMatchObject({ success: false })
})

test('of its own session it finds only what compression took out of view', async () => {
  const { home, own, ask } = await furnished()
  expect((await ask({ query: 'pnpm' }, { resume: own.id })).count).toBe(0)
  await appendMessage(
    home.profile,
    own.id,
    { role: 'note', kind: 'summary', upTo: own.messages[1].id, text: 'Talk.' },
    Date.now(),
  )
  expect((await ask({ query: 'pnpm' }, { resume: own.id })).count).toBe(1)
})
