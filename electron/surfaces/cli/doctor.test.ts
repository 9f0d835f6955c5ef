import { expect, test } from 'vitest'
import { MEMORY } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'

test('doctor answers in order, with a fix that works', async () => {
  const home = scratchHome({ 'profiles/work/config.yaml': '', [`profiles/work/${MEMORY}`]: 'Likes tea' })
  expect((await home.cli(['doctor', 'tea'])).stdout).toContain(
    "Fix: talaria -p default memory add --target memory -- 'Likes tea'",
  )
  await home.cli(['-p', 'default', 'memory', 'add', '--target', 'memory', '--', 'Likes tea'])
  const { checks } = JSON.parse((await home.cli(['doctor', 'tea', '--json'])).stdout)
  expect(checks.map(({ id, ok }) => ok && id)).toEqual([
    'called',
    'pending',
    'limit',
    'profile',
    'enabled',
    'session',
    'kept',
  ])
})

test('an unknown session is an error', async () => {
  expect((await scratchHome().cli(['doctor', '--session', 'nope'])).stderr).toContain('nope')
})
