import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { searchSessions } from '#core/sessions/search/search.ts'
import { joined, MEMORY } from '#testing/changes.ts'
import { remember } from '#testing/model-server.ts'
import { skillText } from '#testing/scratch.ts'
import { hermes, sharedHome } from './hermes.ts'

async function search({ profile }, text) {
  const { hits, problems } = await searchSessions(profile, { text, limit: 10, origin: 'hermes' })
  expect(problems).toEqual([])
  return hits
}

test('a Hermes chat knows our memory and skills, and we search it as it goes on', async () => {
  const home = await sharedHome()
  await home.talaria('memory', 'add', '배포는 금요일에 🙂')
  for (const name of ['ship', 'house-style'])
    await home.tool('skill_manage', { action: 'create', name, content: skillText(name) })
  await home.talaria('skills', 'pin', 'house-style')

  home.model.requests.length = 0
  const found = Promise.withResolvers()
  home.model.reply(
    { calls: [{ name: 'skill_view', input: { name: 'ship' } }, remember('Wombats dig')] },
    { text: '웜뱃은 굴을 팝니다', hold: found.promise },
  )
  const chat = { isOver: false }
  const answer = hermes
    .command('chat', '-Q', '-q', 'Tell me of the wombat')
    .finally(() => (chat.isOver = true))
  // Hermes gets the end of its answer only once we have found the question, from before state.db exists.
  while (!chat.isOver) {
    if ((await search(home, 'wombat')).length > 0) found.resolve(undefined)
    await setTimeout(50)
  }
  expect(await answer).toContain('웜뱃은 굴을 팝니다')

  const [first, second] = home.model.requests.filter(({ body }) => body.tools)
  expect(first.system).toContain('배포는 금요일에 🙂')
  expect(first.system).toContain('ship: About ship.')
  expect(second.raw).toContain('Steps of ship.')
  // 0.19 predates `auto_load`: it starts with the pin in its config, and only lists that skill.
  expect(first.system).toContain('house-style: About house-style.')
  expect(first.raw).not.toContain('Steps of house-style.')
  expect(home.read(MEMORY)).toBe(joined('배포는 금요일에 🙂', 'Wombats dig'))

  const before = home.snapshot()
  expect((await home.talaria('session', 'search', '굴을', '--json')).json()).toMatchObject([
    { snippet: expect.stringContaining('웜뱃은 굴을 팝니다') },
  ])
  const untouched = ({ 'state.db-shm': _, ...files }) => files
  expect(untouched(home.snapshot())).toEqual(untouched(before))
})

test('searches neither fail nor hold up Hermes while it writes without pause', async () => {
  const home = await sharedHome()
  const counts = [0]
  const written = await hermes.writingDuring('messages', async () => {
    while (new Set(counts).size < 30) {
      counts.push((await search(home, 'quokka'))[0]?.matches ?? 0)
      await setTimeout(1)
    }
  })
  expect(counts).toEqual(counts.toSorted((a, b) => a - b))
  expect(await search(home, 'quokka')).toMatchObject([{ matches: written }])
})
