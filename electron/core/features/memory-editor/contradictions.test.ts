import { expect, test } from 'vitest'
import { joined, MEMORY } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'
import { findContradictions } from './contradictions.ts'

test('each contradiction is kept once, and only if its quotation exists', async () => {
  const home = await chatHome({
    [MEMORY]: joined('Uses npm', 'Uses yarn only'),
    'skills/setup/SKILL.md': skillText('setup', 'Always install with pnpm.'),
  })
  const claims = [
    [0, 'install with pnpm'],
    [0, 'install with pnpm'],
    [0, 'yarn only'],
    [1, 'made up'],
    [7, 'Uses npm'],
  ]
  const contradictions = claims.map(([entry, quote]) => ({ entry, quote, why: 'No.' }))
  home.model.reply({ text: JSON.stringify({ contradictions }) })
  const { hints, ...coverage } = await findContradictions(home.profile)
  expect(hints.map(({ entry, note }) => [entry, note.code])).toEqual([
    ['Uses npm', 'hintContradictsSkill'],
    ['Uses npm', 'hintContradictsEntry'],
  ])
  expect(coverage).toEqual({ skillsRead: 1, skillsTotal: 1 })
})

test('empty memory costs no request', async () => {
  const home = await chatHome()
  expect((await findContradictions(home.profile)).hints).toEqual([])
  expect(home.model.requests).toEqual([])
})
