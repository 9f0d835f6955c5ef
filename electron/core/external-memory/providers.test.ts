import { Honcho } from '@honcho-ai/sdk'
import { expect, test } from 'vitest'
import { HOSTED_AT } from '#shared/external-memory/types.ts'
import { closing, homeWith, mem0Home } from '#testing/recall-home.ts'
import { consent, startHoncho, startMem0 } from '#testing/recall-servers.ts'
import { testConnection } from './status.ts'

test('our requests to Honcho are those of its SDK', async () => {
  const [ours, theirs] = [
    await closing(startHoncho({ key: 'hch-1' })),
    await closing(startHoncho({ key: 'hch-1' })),
  ]
  const home = await homeWith(ours)
  home.model.reply({ text: 'Bonjour' })
  const { id, messages, warned } = await home.talk('Thé & café?')
  await home.edit({ action: 'add', content: 'Likes tea' })
  await home.deliver()
  ours.card.push('Name: Ada')
  expect((await home.talk('Thé & café?', { resume: id })).messages[2]).toMatchObject({
    recalled: { provider: 'honcho', notes: ['Likes tea', 'Name: Ada'] },
  })
  const firstTurn = ours.requests.length
  await home.edit({ action: 'remove', old_text: 'tea' })
  await home.deliver()
  expect([warned, ours.stored()]).toEqual([[], []])

  const sdk = new Honcho({ baseURL: theirs.url, apiKey: 'hch-1', workspaceId: 'hermes' })
  const [user, agent] = [await sdk.peer('user'), await sdk.peer('hermes')]
  await agent.context({ target: user, searchQuery: 'Thé & café?', searchTopK: 10, maxConclusions: 10 })
  const session = await sdk.session(id, {
    peers: [
      ['user', { observeMe: true }],
      ['hermes', { observeOthers: true }],
    ],
  })
  const createdAt = new Date(messages[0].at)
  await session.addMessages([
    user.message('Thé & café?', { createdAt }),
    agent.message('Bonjour', { createdAt }),
  ])
  const [conclusion] = await agent.conclusionsOf(user).create({ content: 'Likes tea' })
  await agent.conclusionsOf(user).delete(conclusion.id)

  const kinds = (requests) =>
    new Set(
      requests.map(({ method, path, query, body, headers }) =>
        JSON.stringify([method, path.replace(/[\da-f-]{36}$/, 'ID'), query, body, headers.authorization]),
      ),
    )
  expect(kinds([...ours.requests.slice(0, firstTurn), ours.requests.at(-1)])).toEqual(kinds(theirs.requests))
})

test('a turn too long for Honcho is cut to fit', async () => {
  const honcho = await closing(startHoncho())
  const home = await homeWith(honcho)
  await home.talk('word '.repeat(8000))
  expect(await home.deliver()).toMatchObject({ unsent: 0, refused: 0 })
  expect(honcho.messages[0]?.content).toHaveLength(24_000)
})

test('hosted Mem0 gets its own routes and header, and only our own entry is deleted there', async () => {
  const mem0 = await closing(startMem0({ key: 'm0-hosted', hosted: true }))
  function toLoopback(url, init) {
    const local = String(url).replace(HOSTED_AT.mem0, mem0.url)
    expect(new URL(local).hostname).toBe('127.0.0.1')
    return fetch(local, init)
  }
  const files = { 'mem0.json': '{"api_key": "m0-hosted", "user_id": "ada", "rerank": "true"}' }
  const home = await homeWith(
    { files, agreed: () => consent('mem0', HOSTED_AT.mem0) },
    { host: { fetch: toLoopback } },
  )
  mem0.remember('Not ours', 'ada')
  await testConnection(home.profile)
  home.model.reply({ text: 'Hello' })
  await home.talk('Hi')
  await home.edit({ action: 'add', content: 'Ours' })
  await home.deliver()
  await home.edit({ action: 'remove', old_text: 'Ours' })
  await home.deliver()

  const who = { user_id: 'ada', agent_id: 'hermes' }
  const metadata = { talaria_entry: expect.stringMatching(/^\w{32}$/) }
  const turn = [
    { role: 'user', content: 'Hi' },
    { role: 'assistant', content: 'Hello' },
  ]
  expect(mem0.requests.map(({ method, path, body }) => [`${method} ${path}`, body])).toEqual([
    ['GET /v1/ping/', undefined],
    ['POST /v3/memories/search/', { query: 'Hi', filters: { user_id: 'ada' }, top_k: 10, rerank: true }],
    ['POST /v3/memories/add/', { messages: turn, ...who, infer: true, metadata: { channel: 'tui' } }],
    [
      'POST /v3/memories/add/',
      { messages: [{ role: 'user', content: 'Ours' }], ...who, infer: false, metadata },
    ],
    ['POST /v3/memories/', { filters: { AND: [{ user_id: 'ada' }, { metadata }] } }],
    [expect.stringMatching(/^DELETE \/v1\/memories\/[\w-]+\/$/), undefined],
  ])
  expect(mem0.stored()).toEqual(['Not ours'])
})

test('a redirect is not followed', async () => {
  const { home, mem0 } = await mem0Home()
  const elsewhere = await closing(startMem0())
  mem0.fail(({ path }) => ({ status: 307, headers: { location: elsewhere.url + path } }))
  await home.talk('Hi')
  expect(await home.deliver()).toMatchObject({
    unsent: 1,
    lastError: { problem: { code: 'recallRedirected' } },
  })
  expect(elsewhere.requests).toEqual([])
})

test.each([
  ['of another server', '{}'],
  ['too large to read', JSON.stringify({ results: [{ memory: 'x'.repeat(3e6) }] })],
])('a reply %s is a warning', async (_, body) => {
  const { home, mem0 } = await mem0Home()
  mem0.fail(() => ({ status: 200, body }))
  expect(await home.talk('Hi')).toMatchObject({ status: 'done', warned: ['recallSkipped'] })
})
