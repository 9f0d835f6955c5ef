import { expect, test } from 'vitest'
import { MEMORY } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { skillText } from '#testing/scratch.ts'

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

test.each(['history', 'sessions'])(
  'a damaged %s.db is one failed check, and the rest still run',
  async (name) => {
    const home = scratchHome({
      [`talaria/${name}.db`]: 'garbage '.repeat(200),
      'skills/a/SKILL.md': skillText('a'),
      'config.yaml': 'memory: {user_profile_enabled: off}\nskills: {auto_load: [a]}\n',
      [MEMORY]: 'Likes tea',
    })
    const { checks, skills } = (await home.cli(['doctor', '--json'])).json()
    expect(checks.filter(({ ok }) => !ok)).toMatchObject([
      {
        id: name,
        answer: expect.stringContaining(`${name}.db is damaged`),
        fix: expect.stringContaining('aside'),
      },
      { id: 'enabled' },
    ])
    expect(checks.find(({ id }) => id === (name === 'history' ? 'limit' : 'session')).answer).toContain(
      'could not be checked',
    )
    expect(skills).toMatchObject([{ name: 'a', ok: true }])
  },
)
