import { expect, test } from 'vitest'
import { loadSettings } from '#core/config/settings.ts'
import { skillsOf } from '#testing/changes.ts'
import { scratchHome } from '#testing/fixtures.ts'
import { repositoryIn, skillText } from '#testing/scratch.ts'
import { listSkills } from './overview.ts'

test('a skill’s price is the same before and after it is pinned', async () => {
  const home = scratchHome({
    'skills/plain/SKILL.md': skillText('plain').replaceAll('\n', '\r\n'),
    'skills/files/SKILL.md': skillText('files'),
    'skills/files/references/a-long-name.md': 'A',
    'skills/template/SKILL.md': skillText('template', 'Run ${HERMES_SKILL_DIR}/x in ${HERMES_SKILL_DIR}.'),
    'skills/keyed/SKILL.md': skillText('keyed', 'Go.', 'Keyed.\nrequired_environment_variables: [MY_KEY]'),
    'skills/set/SKILL.md': skillText('set', 'Go.', 'Set.\nmetadata: {hermes: {config: [{key: place}]}}'),
  })
  const before = (await skillsOf(home)).skills
  home.write({ 'config.yaml': `skills:\n  auto_load: [${before.map(({ name }) => name).join()}]\n` })
  expect(before.map(({ tokens }) => tokens)).toEqual((await skillsOf(home)).pins.map(({ tokens }) => tokens))
})

test('an untrusted skill is offered no switch that would act on the user’s own of that name', async () => {
  const home = scratchHome({ 'skills/notes/SKILL.md': skillText('notes') })
  const cwd = repositoryIn(home, {
    '.agents/skills/notes/SKILL.md': skillText('notes'),
    '.agents/skills/other/SKILL.md': skillText('other'),
  })
  const { skills } = await listSkills(home.profile, await loadSettings(home.profile), cwd)
  expect(skills).toMatchObject([
    { name: 'notes', source: 'profile', ownsName: true },
    { name: 'notes', source: 'project', ownsName: false },
    { name: 'other', ownsName: true },
  ])
})
