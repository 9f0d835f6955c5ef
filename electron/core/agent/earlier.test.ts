import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { decode } from '#testing/requests.ts'
import { skillText } from '#testing/scratch.ts'

const exchanges = (...texts) =>
  texts.flatMap((text) => [
    { role: 'user', text },
    { role: 'assistant', text: 'OK' },
  ])

test.each(['And the next file', '/tidy the next file'])(
  'a skill that was called in a resent history is loaded once, before “%s”',
  async (text) => {
    const home = await chatHome({ 'skills/tidy/SKILL.md': skillText('tidy', 'Sort the imports.') })
    await home.say(text, { source: 'api', earlier: exchanges('/etc/hosts?', '/tidy this', '/tidy that') })
    const said = decode(home.model.requests[0]).steps.filter(({ role }) => role === 'user')
    expect(said.map((step) => step.text.includes('Sort the imports.'))).toEqual([false, true, false, false])
  },
)

test('an earlier call that has become ambiguous is a warning, and the turn goes on', async () => {
  const tidy = skillText('tidy')
  const home = await chatHome({ 'skills/a/tidy/SKILL.md': tidy, 'skills/b/tidy/SKILL.md': tidy })
  const { status, warnings } = await home.say('More', { source: 'api', earlier: exchanges('/tidy this') })
  expect(status).toBe('done')
  expect(warnings.map(({ code }) => code)).toContain('noRequestedSkill')
})
