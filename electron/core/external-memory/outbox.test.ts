import { expect, test, vi } from 'vitest'
import { listHistory, undo } from '#core/changes/history.ts'
import { deleteSessions } from '#core/features/user-data'
import { eraseForGood } from '#core/features/user-data/erase.ts'
import { never } from '#testing/chat.ts'
import { mem0Home } from '#testing/recall-home.ts'
import { deliverNow } from './deliver.ts'
import { claimNext } from './outbox.ts'

async function queued(...texts) {
  const { home, mem0 } = await mem0Home()
  const said: Awaited<ReturnType<typeof home.talk>>[] = []
  for (const text of texts) said.push(await home.talk(text))
  mem0.requests.length = 0
  return { home, mem0, said, arrived: () => mem0.turns().map(([text]) => text) }
}

test.each([{ hangUp: true }, { status: 503 }, { status: 401 }, { status: 200, body: '<html>' }])(
  'after %o, turns wait ever longer and then go in order',
  async (fault) => {
    const { home, mem0, arrived } = await queued('one', 'two')
    mem0.fail(() => fault)
    const triesAfter = async (ms) => {
      home.wait(ms)
      await home.deliver()
      return mem0.requests.length
    }
    expect([
      await triesAfter(0),
      await triesAfter(0),
      await triesAfter(5000),
      await triesAfter(5000),
    ]).toEqual([1, 1, 2, 2])
    mem0.fail()
    await triesAfter(5000)
    expect(arrived()).toEqual(['one', 'two'])
  },
)

test('Retry-After is heeded even while recall works, but not against the user', async () => {
  const { home, mem0, arrived } = await queued('one')
  mem0.fail(() => ({ status: 429, headers: { 'retry-after': '600' } }))
  await home.deliver()
  mem0.fail()
  home.wait(500_000)
  await home.talk('two')
  expect((await home.deliver())?.unsent).toBe(2)
  await deliverNow(home.profile)
  expect(arrived()).toEqual(['one', 'two'])
})

test('a refusal is counted and blocks nothing, and its report quotes neither key nor conversation', async () => {
  const { home, mem0, arrived } = await queued('poison', 'two')
  const detail = [{ msg: 'Bad for m0-test-key', input: 'poison' }]
  mem0.fail(({ raw }) => raw.includes('poison') && { status: 422, body: { detail } })
  expect(await home.deliver()).toMatchObject({
    unsent: 0,
    refused: 1,
    lastError: { problem: { message: 'Mem0 refused what it was sent (HTTP 422: Bad for [key]).' } },
  })
  expect(arrived()).toEqual(['two'])
})

test('an item that the server keeps choking on goes to the back, and is kept', async () => {
  const { home, mem0, arrived } = await queued('poison', 'two')
  mem0.fail(({ raw }) => raw.includes('poison') && { status: 500 })
  for (let tries = 0; tries < 6; tries++) await deliverNow(home.profile)
  expect([arrived(), (await home.status()).unsent]).toEqual([['two'], 1])
})

test('the claim of a dead process holds others off, and then runs out', async () => {
  const { home, mem0, arrived } = await queued('one', 'two')
  const now = home.host.now()
  await claimNext(home.profile, `mem0 ${mem0.url}`, { token: 'dead', until: now + 75_000 }, now)
  await deliverNow(home.profile)
  expect(arrived()).toEqual([])
  home.wait(75_000)
  await home.deliver()
  expect(arrived()).toEqual(['one', 'two'])
})

test('a sender that is stopped gives its claim back', async () => {
  const { home, mem0, arrived } = await queued('one')
  mem0.fail(() => ({ hold: never }))
  const stop = new AbortController()
  const sending = home.deliver({ signal: stop.signal })
  await vi.waitUntil(() => mem0.requests.length)
  stop.abort()
  expect(await sending).toMatchObject({ unsent: 1, lastError: undefined })
  mem0.fail()
  await home.deliver()
  expect(arrived()).toEqual(['one'])
})

test('deleting a session, taking back a turn and erasing drop what is unsent', async () => {
  const { home, mem0, said, arrived } = await queued('deleted', 'kept', 'The PIN is 4711, mind')
  await deleteSessions(home.profile, [said[0].id])
  const { id, messages } = await home.talk('regretted', { resume: said[1].id })
  await home.talk('reworded', { resume: id, replaces: messages[2].id })
  await home.edit({ action: 'add', content: 'The PIN is 4711' })
  await eraseForGood(home.profile, 'The PIN is 4711', [])
  await home.deliver()
  expect([arrived(), mem0.stored()]).toEqual([['kept', 'reworded'], []])
  expect(home.read('talaria/recall.db')).not.toContain('PIN is')
})

test('replacing, removing and undoing are mirrored; an entry removed before it left never goes', async () => {
  const { home, mem0 } = await mem0Home({ files: { 'memories/MEMORY.md': 'From before' } })
  const after = async (work) => {
    await work
    expect((await home.deliver())?.unsent).toBe(0)
    return mem0.stored()
  }
  expect(await after(home.edit({ action: 'add', content: 'Uses vim' }))).toEqual(['Uses vim'])
  expect(await after(home.edit({ action: 'replace', old_text: 'vim', content: 'Uses helix' }))).toEqual([
    'Uses helix',
  ])
  const [latest] = await listHistory(home.profile, 'memory')
  expect(await after(undo(home.profile, String(latest.id), 'memory'))).toEqual(['Uses vim'])
  await home.edit({ action: 'add', content: 'Fleeting' })
  for (const old_text of ['Fleeting', 'From before']) await home.edit({ action: 'remove', old_text })
  expect(await after(home.edit({ action: 'remove', old_text: 'vim' }))).toEqual([])
  expect(mem0.heard()).not.toMatch(/Fleeting|From before/)
})

test('an entry that is removed while on its way is removed there too', async () => {
  const { home, mem0 } = await mem0Home()
  const { promise: hold, resolve } = Promise.withResolvers<void>()
  mem0.fail(() => ({ hold }))
  await home.edit({ action: 'add', content: 'Oops' })
  const sending = home.deliver()
  await vi.waitUntil(() => mem0.requests.length)
  await home.edit({ action: 'remove', old_text: 'Oops' })
  resolve()
  await sending
  expect([mem0.requests.map(({ method }) => method), mem0.stored()]).toEqual([['POST', 'DELETE'], []])
})

test('erasing also forgets the errors in which the provider quoted the text', async () => {
  const { mem0, home } = await mem0Home()
  mem0.fail(({ raw }) => ({ status: 500, body: { detail: raw } }))
  await home.talk('The code is zanzibar')
  await home.deliver()
  expect(JSON.stringify(await home.status())).toContain('zanzibar')
  await eraseForGood(home.profile, 'The code is zanzibar', [])
  expect(home.read('talaria/recall.db')).not.toContain('zanzibar')
})
