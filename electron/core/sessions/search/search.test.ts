import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { continueHermes } from '#core/conversation/continue-hermes.ts'
import { deleteSessions } from '#core/features/user-data'
import { eraseForGood } from '#core/features/user-data/erase.ts'
import { sqlite } from '#core/platform/sqlite.ts'
import { fold } from '#shared/lib/text.ts'
import { chatHome } from '#testing/chat.ts'
import { hermesState } from '#testing/hermes-state.ts'
import { copyMessages, listMessages, renameSession } from '../store.ts'
import { listSessions } from '../summaries.ts'
import { fingerprintOf, redact } from './erased.ts'
import { foldText } from './fold.ts'
import { readPassage } from './read.ts'
import { searchSessions } from './search.ts'
import { excerptOf } from './snippet.ts'

const find = async (home, text, more = {}) =>
  (await searchSessions(home.profile, { text, limit: 20, ...more })).hits
const marked = ({ text, marks }) => marks.map(([start, end]) => text.slice(start, end))
const idsOf = (hits) => hits.map(({ conversation }) => conversation.id)

/** Each text is a conversation. Resolves to their ids. */
const FILL = {
  async talaria(home, texts) {
    const ids: string[] = []
    for (const text of texts) ids.push((await home.say(text)).id)
    return ids
  },
  async hermes(home, texts) {
    const { db, add } = hermesState(home.dir)
    for (const [at, text] of texts.entries()) add(`h${at}`, [text])
    db.close()
    return texts.map((_, at) => `h${at}`)
  },
}

describe.each(Object.entries(FILL))('in %s', (_, fill) => {
  test('short words, accents and punctuation are found, and marked as they were written', async () => {
    const home = await chatHome()
    await fill(home, [
      '내일 배포를 pnpm으로 검토',
      'Le Déploiement de chat-send, en C++',
      `He said "no" to 100% of the ${'crème'.normalize('NFD')} in C:\\tmp\\x_y`,
    ])
    for (const [query, marks] of Object.entries({
      배포: ['배포'],
      pnpm: ['pnpm'],
      ['배포 PNPM'.normalize('NFD')]: ['배포', 'pnpm'],
      'chat-send': ['chat-send'],
      '"': ['"', '"'],
      'c++': ['C++'],
      deploiement: ['Déploiement'],
      'déploi*': ['Déploi'],
      creme: ['crème'.normalize('NFD')],
      '%': ['%'],
      'c:\\tmp\\x_y': ['C:\\tmp\\x_y'],
      '"de chat-send"': ['de chat-send'],
      'nowhere OR 검토': ['검토'],
      'de AND le NOT pnpm': ['Le', 'Dé', 'de'],
    })) {
      expect(
        (await find(home, query)).map(({ snippet }) => marked(snippet)),
        query,
      ).toEqual([marks])
    }
    for (const query of ['"chat-send de"', 'pnpm c++', 'x%y', 'NOT', 'NEAR(a b)', 'pnpm NOT 배포'])
      expect(await find(home, query), query).toEqual([])

    const piece = fc.constantFrom(
      ...Array.from('"\'*^():-+%_\\ \0a배é😀'),
      '\ud800',
      ' OR ',
      ' NOT ',
      ' AND ',
      'folded:',
    )
    const ask = async (pieces) => {
      expect((await searchSessions(home.profile, { text: pieces.join(''), limit: 5 })).problems).toEqual([])
    }
    await fc.assert(fc.asyncProperty(fc.array(piece), ask), { seed: 4, numRuns: 80 })
  })

  test('a phrase ranks above scattered words, and those above parts of words', async () => {
    const home = await chatHome()
    const ids = await fill(home, ['The red car is here', 'A car, and it is red', 'Stored in a scarf'])
    expect(idsOf(await find(home, 'red car'))).toEqual(ids)
    expect(idsOf(await find(home, 'red car', { sort: 'newest' }))).toEqual(ids.toReversed())
  })
})

test('deleted and replaced messages leave the index, and deleted ones the file', async () => {
  const home = await chatHome()
  const [first, second] = [await home.say('Feed the okapi 얼룩말'), await home.say('Feed the quokka')]
  await home.say('Feed the wombat', { resume: second.id, replaces: second.messages[0].id })
  await deleteSessions(home.profile, [first.id])
  expect(await find(home, 'okapi OR quokka')).toEqual([])
  expect((await find(home, 'feed'))[0].conversation.title).toBe('Feed the wombat')
  const path = join(home.dir, 'talaria', 'sessions.db')
  expect(readFileSync(path, 'utf8')).not.toMatch(/룩말|okapi/)
  using db = new (sqlite().DatabaseSync)(path)
  db.exec("INSERT INTO search_index (search_index, rank) VALUES ('integrity-check', 1)")

  await renameSession(home.profile, second.id, ' Zoo\n rota ')
  expect(await find(home, 'rota')).toMatchObject([{ conversation: { title: 'Zoo rota' }, matches: 0 }])
})

test('an erased text leaves both sources, though their sessions are kept', async () => {
  const secret = 'The "door" code is zanzibar'
  const home = await chatHome({ 'memories/MEMORY.md': secret })
  const { id } = await home.say(`${'Well. '.repeat(9)}${secret}, said the porter`)
  const { db, add } = hermesState(home.dir)
  const call = { id: 'a', function: { name: 'memory', arguments: JSON.stringify({ content: secret }) } }
  add(
    'h',
    [
      'The porter says: the "door"\ncode is ZANZIBAR.',
      { role: 'assistant', tool_calls: JSON.stringify([call]) },
      { role: 'tool', tool_call_id: 'a', content: JSON.stringify({ entries: [secret] }) },
    ],
    { title: secret },
  )
  db.close()
  expect(await find(home, 'zanzibar')).toHaveLength(2)

  await eraseForGood(home.profile, secret, [])
  await home.say(`${'Again '.repeat(9)}${secret}`)
  expect(await find(home, 'zanzibar OR zanz OR door')).toEqual([])
  const hits = await find(home, 'porter')
  expect(hits.map(({ snippet }) => snippet.text)).toContain('The porter says: [erased].')
  const read = (sessionId) => readPassage(home.profile, { sessionId, window: 9, chars: 999, terms: [] })
  const continued = await listMessages(home.profile, await continueHermes(home.profile, 'h', 'test'))
  const shown = [hits, await find(home, ''), await read(id), await read('h'), continued]
  expect(JSON.stringify(shown)).not.toMatch(/zanz|door/i)

  expect((await listMessages(home.profile, id))[0]).toMatchObject({
    text: expect.stringContaining('[erased], said'),
  })
  expect(await listSessions(home.profile)).toHaveLength(3)
  using own = new (sqlite().DatabaseSync)(join(home.dir, 'talaria', 'sessions.db'))
  for (const table of ['search_text', 'search_index_data', 'search_index_idx', 'erased']) {
    const cells = own.prepare(`SELECT * FROM ${table}`).all().flatMap(Object.values)
    const text = cells
      .map((cell) => (cell instanceof Uint8Array ? Buffer.from(cell).toString() : cell))
      .join()
    expect(text, table).not.toMatch(/zan|nzi|zib/)
  }
  expect(readFileSync(join(home.dir, 'talaria', 'sessions.db'), 'utf8')).not.toContain(fold(secret))
})

test("a hit in a tool's result names the call, and JSON's keys are not words", async () => {
  const home = await chatHome()
  home.model.reply({
    calls: [
      { id: 'c1', name: 'skill_view', input: { name: 'missing' } },
      { id: 'c2', name: 'juggle', input: {} },
    ],
  })
  await home.say('Go')
  expect(await find(home, 'juggle', { roles: ['tool'] })).toMatchObject([{ callId: 'c2', matches: 1 }])
  expect(await find(home, 'success')).toEqual([])
})

test('an erased word is not cut out of longer ones', () => {
  expect(redact('Vim, neovim, vim으로', [fingerprintOf('vim')])).toBe('[erased], neovim, [erased]으로')
})

test('a mark stands on its word, whatever comes before it', async () => {
  const noise = fc.string({
    unit: fc.constantFrom(...Array.from('aÉ\u0301ßİ😀ﬁ한\u1112\u1161 \n\0Σ')),
    maxLength: 120,
  })
  const check = (before, after) => {
    const excerpt = excerptOf(`${before} Zèbre ${after}`, [foldText('zebre')], 60, 20)
    expect(marked(excerpt)).toEqual(['Zèbre'])
    expect(excerpt.text.isWellFormed()).toBe(true)
  }
  await fc.assert(fc.property(noise, noise, check), { seed: 4, numRuns: 300 })
})

test.each(['common', 'co'])(
  '%s, in too many messages to score, still finds every session with its count',
  async (word) => {
    const home = await chatHome()
    for (const id of ['session_0', 'session_1', 'session_2']) await home.say('Hello', { id })
    const said = (count, text) =>
      Array.from({ length: count }, (_, id) => ({ id, at: id, role: 'user', text }))
    await copyMessages(home.profile, 'session_0', [
      ...said(5100, 'a common word, at length'),
      ...said(1, 'common'),
    ])
    await copyMessages(home.profile, 'session_1', said(2, 'common but unwanted'))
    await copyMessages(home.profile, 'session_2', said(3, 'most uncommon'))
    const { hits } = await searchSessions(home.profile, { text: `${word} NOT unwanted`, limit: 9 })
    expect(hits.map(({ snippet, matches }) => [snippet.text, matches])).toEqual([
      ['common', 5101],
      ['most uncommon', 3],
    ])
  },
)
