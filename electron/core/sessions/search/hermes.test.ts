import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { continueHermes } from '#core/conversation/continue-hermes.ts'
import { chatHome } from '#testing/chat.ts'
import { hermesCall, hermesState } from '#testing/hermes-state.ts'
import { listMessages } from '../store.ts'
import { readTranscript } from './read.ts'
import { searchSessions } from './search.ts'

const search = (home, text) => searchSessions(home.profile, { text, limit: 20 })
const idsOf = async (home, text) => (await search(home, text)).hits.map(({ conversation }) => conversation.id)

test.each([
  ['old', 'delete'],
  ['new', 'wal'],
])('the %s layout in %s mode is read, and looking leaves no trace', async (layout, journal) => {
  const home = await chatHome()
  const { db, add } = hermesState(home.dir, { layout, journal })
  add('nightly', ['giraffe'], { source: 'cron' })
  add('talk', [{ content: '\0json:[{"type":"text","text":"A giraffe is a \\uae30\\ub9b0"}]' }])
  add('helper', ['giraffe'], { source: 'subagent' })
  db.close()
  const look = () => [readdirSync(home.dir), readFileSync(join(home.dir, 'state.db')).toString('base64')]
  const before = look()

  expect(await idsOf(home, 'giraffe')).toEqual(['talk', 'nightly'])
  expect((await search(home, '기린')).hits).toMatchObject([
    { conversation: { title: 'A giraffe is a 기린', origin: 'hermes' } },
  ])
  expect(await idsOf(home, '')).toEqual(['talk', 'nightly'])
  expect(look()).toEqual(before)
})

test('what a live writer has committed is found, across several looks, and it goes on writing', async () => {
  const home = await chatHome()
  const { db, add } = hermesState(home.dir)
  db.exec('BEGIN')
  add(
    'long',
    Array.from({ length: 8100 }, (_, at) => `giraffe ${at}`),
  )
  db.exec('COMMIT; BEGIN IMMEDIATE')
  add('open', ['giraffe'])
  expect((await search(home, 'giraffe')).hits).toMatchObject([{ matches: 8100 }])
  db.exec('COMMIT')
  expect(await idsOf(home, 'giraffe')).toHaveLength(2)
  db.close()
  expect(readdirSync(home.dir).filter((name) => name.startsWith('state'))).toEqual(['state.db'])
})

test('a locked, strange or damaged file is a diagnostic, and our own results still come', async () => {
  const home = await chatHome()
  const { id } = await home.say('giraffe')
  const outcome = async () => {
    const { hits, problems } = await search(home, 'giraffe')
    expect(hits.map(({ conversation }) => conversation.id)).toEqual([id])
    return problems.map(({ code }) => code)
  }
  expect(await outcome()).toEqual([])
  const { db } = hermesState(home.dir, { journal: 'delete' })
  db.exec('BEGIN EXCLUSIVE')
  expect(await outcome()).toEqual(['hermesBusy'])
  db.exec('ALTER TABLE messages RENAME content TO body; COMMIT')
  db.close()
  expect(await outcome()).toEqual(['hermesLayout'])
  home.write({ 'state.db': readFileSync(join(home.dir, 'state.db')).subarray(0, 5000) })
  expect(await outcome()).toEqual(['hermesCorrupt'])
  home.write({ 'state.db': 'Not a database at all. '.repeat(20) })
  expect(await outcome()).toEqual(['hermesCorrupt'])
  home.write({ 'state.db': '' })
  expect(await outcome()).toEqual([])
  using fresh = new DatabaseSync(home.path('state.db'))
  fresh.exec('CREATE TABLE schema_version (version)')
  expect(await outcome()).toEqual([])
  fresh.exec('INSERT INTO schema_version VALUES (99)')
  expect(await outcome()).toEqual(['hermesLayout'])
})

test('a conversation goes on here from its live messages, each call with one result', async () => {
  const home = await chatHome()
  const { db, add } = hermesState(home.dir)
  const calls = [hermesCall('a.1', 'terminal', { command: 'ls' }), hermesCall('b', 'web.search', {})]
  const rows = [
    { role: 'system', content: 'Be Hermes' },
    { content: 'compacted', active: 0, compacted: 1 },
    { content: 'List them', active: 0, compacted: 1, timestamp: 5 },
    { content: 'undone', active: 0 },
    { content: 'List them', timestamp: 5 },
    { role: 'tool', tool_call_id: 'gone', content: 'orphan' },
    { role: 'assistant', tool_calls: JSON.stringify(calls) },
    { role: 'tool', tool_call_id: 'a.1', content: 'zebra.txt' },
    { role: 'assistant', content: 'One file.' },
  ]
  add('h', rows, { title: 'Files' })
  db.close()
  expect([await idsOf(home, 'compacted'), await idsOf(home, 'undone')]).toEqual([['h'], []])
  expect((await readTranscript(home.profile, 'h')).messages.map(({ id }) => id)).toEqual([2, 5, 6, 7, 8, 9])

  const id = await continueHermes(home.profile, 'h', 'test')
  expect((await listMessages(home.profile, id))[0].at).toBe(5000)
  const { session, status } = await home.say('And now?', { resume: id })
  expect([session.title, status]).toEqual(['Files', 'done'])
  expect(home.model.requests.at(-1).body.messages.slice(1)).toMatchObject([
    { role: 'user', content: 'List them' },
    {
      role: 'assistant',
      tool_calls: [{ id: 'call_7_0' }, { id: 'call_7_1', function: { name: 'web_search' } }],
    },
    { role: 'tool', tool_call_id: 'call_7_0', content: '{"output":"zebra.txt"}' },
    { role: 'tool', tool_call_id: 'call_7_1', content: expect.stringContaining('No result') },
    { role: 'assistant', content: 'One file.' },
    { role: 'user' },
  ])
})
