import { expect, test } from 'vitest'
import { add, asAgent, asUser, limitOf, MEMORY, replace } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { memoryOverview } from './overview.ts'

const FACT = 'The staging database is reset every Monday at three'
const heldIn = async ({ profile }) => (await memoryOverview(profile)).held

test.each([
  ['the user', 'Staging resets on Mondays at three', 0],
  ['the user', 'Staging is reset every Tuesday at three', 1],
  ['the user', 'Has a staging database', 1],
  ['the agent', 'Staging DB resets Mondays at three', 0],
  ['the agent', 'The production database is in Paris', 1],
])('after %s saves %j, %i held facts remain', async (who, text, count) => {
  const home = scratchHome(limitOf(45))
  await asAgent(home, add(FACT))
  const { status } = await (who === 'the user' ? asUser : asAgent)(home, add(text))
  expect([status, (await heldIn(home)).length]).toEqual(['saved', count])
})

test('a held replacement whose target is edited is a conflict', async () => {
  const home = scratchHome({ [MEMORY]: 'Lives in Lyon', ...limitOf(30) })
  await asAgent(home, replace('Lyon', 'Lives in Marseille, near the old port'))
  expect((await heldIn(home))[0].conflict).toBeUndefined()
  await asUser(home, replace('Lyon', 'Lives in Lyon, France'))
  expect(await heldIn(home)).toMatchObject([{ conflict: { closest: 'Lives in Lyon, France' } }])
})
