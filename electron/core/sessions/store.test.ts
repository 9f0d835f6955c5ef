import { expect, test } from 'vitest'
import { deleteSessions, findText } from '#core/features/user-data'
import { chatHome } from '#testing/chat.ts'
import { getSession } from './store.ts'
import { listSessions } from './summaries.ts'

test('looking creates nothing', async () => {
  const home = await chatHome()
  expect(await listSessions(home.profile)).toEqual([])
  await expect(getSession(home.profile, 'x')).rejects.toMatchObject({ problem: { code: 'sessionMissing' } })
  expect(home.has('talaria')).toBe(false)
})

test('sessions are listed by last use, and titled by their first message', async () => {
  const home = await chatHome()
  const first = await home.say('One\n  line')
  const second = await home.say('🙂'.repeat(90))
  await home.say('More', { resume: first.id, model: { model: 'other' } })
  expect(await listSessions(home.profile)).toMatchObject([
    { id: first.id, title: 'One line', model: 'other', messageCount: 4 },
    { id: second.id, title: `${'🙂'.repeat(79)}…`, model: 'scripted', messageCount: 2 },
  ])
})

test('a text is traced to prefixes and tool replies, and deleting leaves none of it', async () => {
  const fact = 'Door "code" is\nmarmalade'
  const home = await chatHome()
  const clean = await home.say('Hi')
  home.write({ 'memories/MEMORY.md': fact })
  await home.call('memory', { action: 'add', content: 'Other' })
  await home.say('Hi')
  const holding = (await findText(home.profile, fact)).sessions.map(({ id }) => id)
  expect(holding).toHaveLength(2)
  await deleteSessions(home.profile, holding)
  expect(home.read('talaria/sessions.db')).not.toContain('marmalade')
  expect((await getSession(home.profile, clean.id)).prefix).toEqual(clean.session.prefix)
})
