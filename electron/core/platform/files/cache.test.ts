import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'

test('what a process remembers of the skills never hides a change from the next', async () => {
  const home = scratchHome(
    Object.fromEntries(
      Array.from({ length: 120 }, (_, at) => [`skills/s${at}/SKILL.md`, skillText(`s${at}`)]),
    ),
  )
  const listed = async () =>
    (await home.cli(['skills', 'list', '--json'])).json().skills.map(({ description }) => description)
  await sleep(2100)
  const before = await listed()
  const dir = join(home.userHome, '.cache', 'talaria', 'skills')
  expect(readdirSync(dir)).toHaveLength(2)

  home.write({
    'skills/s0/SKILL.md': skillText('s0').replace('About', 'Still'),
    'skills/s1/inner/SKILL.md': skillText('inner'),
  })
  rmSync(home.path('skills/s2/SKILL.md'))
  const after = await listed()
  expect(new Set(after).symmetricDifference(new Set(before))).toEqual(
    new Set(['About inner.', 'About s0.', 'About s2.', 'Still s0.']),
  )
  for (const name of readdirSync(dir)) writeFileSync(join(dir, name), '{"format": ')
  expect(await listed()).toEqual(after)
})
