import { expect, test } from 'vitest'
import { approve } from '#core/changes/decide.ts'
import { listPending } from '#core/changes/inbox.ts'
import { add, asAgent, asUser, codeOf, joined, MEMORY, remove, replace } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { proposeRoom } from './make-room.ts'
import { memoryOverview } from './overview.ts'

const FULL = joined(
  'The project uses npm',
  'The project uses Go',
  'To ship: build, test, tag, then push the tag',
)
const FACT = 'Staging resets on Mondays'
const fullHome = () => chatHome({ [MEMORY]: FULL }, { config: 'memory:\n  memory_char_limit: 100\n' })
const json = (answer) => ({ text: JSON.stringify(answer) })
const MERGE = { entries: [0, 1], text: 'Uses npm, Go' }
const ship = { name: 'ship', description: 'When: shipping', body: '1. Build' }

test('one change merges, moves to a skill and places the held fact, only once approved', async () => {
  const home = await fullHome()
  await asAgent(home, add(FACT))
  home.model.reply(json({ edits: [MERGE, { entries: [2], text: '' }], skills: [ship] }))
  const { pendingId, ...figures } = await proposeRoom(home.profile, 'memory')
  expect(figures).toEqual({ freed: FULL.length - MERGE.text.length, placed: 1 })
  expect(await listPending(home.profile)).toHaveLength(1)
  expect([home.read(MEMORY), home.has('skills/ship')]).toEqual([FULL, false])

  await approve(home.profile, 'memory', pendingId)
  expect(home.read(MEMORY)).toBe(joined(MERGE.text, FACT))
  expect(home.read('skills/ship/SKILL.md')).toContain('1. Build')
  await asUser(home, remove(FACT))
  expect((await memoryOverview(home.profile)).held).toEqual([])
})

test.each([
  ['prose', { text: 'Sure!' }],
  ['an unknown id', json({ edits: [{ entries: [9], text: 'x' }] })],
  ['no saving', json({ edits: [] })],
  ['a fact dropped', json({ edits: [{ entries: [2], text: '' }] })],
  ['a bad skill name', json({ edits: [MERGE], skills: [{ ...ship, name: 'Ship It!' }] })],
  ['a long description', json({ edits: [MERGE], skills: [{ ...ship, description: 'x'.repeat(61) }] })],
])('%s is asked about again, then refused', async (_, reply) => {
  const home = await fullHome()
  home.model.reply(reply, reply)
  expect(await codeOf(proposeRoom(home.profile, 'memory'))).toBe('answerUnusable')
  expect(home.model.requests).toHaveLength(2)
  expect([home.read(MEMORY), await listPending(home.profile)]).toEqual([FULL, []])
})

test('the entry that a held fact replaces is not offered for rewording', async () => {
  const home = await fullHome()
  const update = 'The project uses pnpm, never npm or yarn'
  await asAgent(home, replace('uses npm', update))
  home.model.reply({ text: 'Hm' }, json({ edits: [{ entries: [1, 1], text: 'Ship: push a tag' }] }))
  await approve(home.profile, 'memory', (await proposeRoom(home.profile, 'memory')).pendingId)
  expect(home.read(MEMORY)).toBe(joined(update, 'The project uses Go', 'Ship: push a tag'))
})

test('the model is not asked about a file that is turned off', async () => {
  const home = await chatHome({ [MEMORY]: FULL }, { config: 'memory:\n  memory_enabled: false\n' })
  expect(await codeOf(proposeRoom(home.profile, 'memory'))).toBe('memoryDisabled')
  expect(home.model.requests).toEqual([])
})

test('a held replacement whose target has changed is not added beside it', async () => {
  const home = await fullHome()
  await asAgent(home, replace('uses npm', 'The project uses pnpm, never bun or yarn'))
  await asUser(home, replace('uses npm', 'Uses npm 10'))
  home.model.reply(json({ edits: [{ entries: [2], text: 'Ship: push a tag' }] }))
  await approve(home.profile, 'memory', (await proposeRoom(home.profile, 'memory')).pendingId)
  expect(home.read(MEMORY)).toBe(joined('Uses npm 10', 'The project uses Go', 'Ship: push a tag'))
})
