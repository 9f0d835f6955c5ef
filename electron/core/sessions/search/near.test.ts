import { expect, onTestFinished, test } from 'vitest'
import { deleteSessions, eraseForGood } from '#core/features/user-data/erase.ts'
import { chatHome } from '#testing/chat.ts'
import { hermesState } from '#testing/hermes-state.ts'
import { searchSessions } from './search.ts'

const found = async ({ profile }, text) =>
  (await searchSessions(profile, { text, limit: 10, near: 'after' })).hits.map(
    ({ conversation, isNear }) => `${isNear ? '~' : ''}${conversation.id}`,
  )

test('all the words come first, near matches follow, and operators keep their meaning', async () => {
  const home = await chatHome()
  const { id: near } = await home.say('We migrated the invoices')
  const { id: whole } = await home.say('The invoice migration failed')
  await home.say('Lunch at noon')
  expect(await found(home, 'invoice migration')).toEqual([whole, `~${near}`])
  expect(await found(home, '"invoice migration"')).toEqual([whole])
  expect(await found(home, 'invoice NOT failed')).toEqual([near])
  expect((await home.cli(['session', 'search', 'invoice migration', '--json'])).json()).toHaveLength(1)
  expect(
    JSON.stringify(await home.call('session_search', { query: 'Why did migrating invoices fail?' })),
  ).toContain(whole)
  await deleteSessions(home.profile, [near])
  expect(await found(home, 'invoice migration')).not.toContain(`~${near}`)
})

test('the index follows Hermes’s file, and respects erasure', async () => {
  const home = await chatHome()
  const { db, add } = hermesState(home.dir)
  onTestFinished(() => db.close())
  add('first', ['I adopted a greyhound'])
  expect(await found(home, 'Who adopts greyhounds?')).toEqual(['~first'])
  add('second', ['Greyhounds need coats', 'The locker code is marzipan'])
  db.exec("DELETE FROM messages WHERE session_id = 'first'; DELETE FROM sessions WHERE id = 'first'")
  expect(await found(home, 'Who adopts greyhounds?')).toEqual(['~second'])
  await eraseForGood(home.profile, 'marzipan')
  expect(await found(home, 'what about marzipans')).toEqual([])
})
