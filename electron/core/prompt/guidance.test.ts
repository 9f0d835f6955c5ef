import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'

test('the model is sent to the index only if there is one', async () => {
  const home = await chatHome()
  await home.say('One')
  home.write({ 'skills/ship/SKILL.md': skillText('ship') })
  await home.say('Two')
  expect(home.model.requests.map(({ system }) => system.includes('in the index'))).toEqual([false, true])
})
