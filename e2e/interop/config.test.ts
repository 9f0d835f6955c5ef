import { expect, test } from 'vitest'
import { editConfig } from '#core/config/edit.ts'
import { getConfigValue, setConfigValue } from '#core/config/keys.ts'
import { loadSettings } from '#core/config/settings.ts'
import { carryOver } from '#core/features/carry-over'
import { skillText } from '#testing/scratch.ts'
import { hermes, sharedHome } from './hermes.ts'

const load = () => hermes.call('hermes_cli.config:load_config')

/** Texts that YAML 1.1 takes for something else unless they are quoted, or that its writers fold or escape. */
const TEXTS = [
  ...'off no y n null ~ 1.10 010 0o7 0x1F 1_000 1e3 1.0e3 1.0e+3 09 0:30 -.5 12:30 2030-01-01 = << .inf - *a &a !a @a %a'.split(
    ' ',
  ),
  '',
  ' edge ',
  'a: b',
  'a #b',
  '[a]',
  `it's "so"`,
  'C:\\new',
  'two\nlines\n',
  '한국어 🙂',
  'a\tb',
  'a\u0085b',
  'a\u2028b',
  'a\u00A0',
  'a\u007Fb',
  'long words '.repeat(20),
]
const VALUES = {
  ...Object.fromEntries(TEXTS.map((text, at) => [`text${at}`, text])),
  list: TEXTS,
  others: [true, false, 0, -1, 0.5, 1e-7, 1e21],
}

test('Hermes reads the values that Talaria wrote', async () => {
  const home = await sharedHome()
  await editConfig(home.profile, () =>
    Object.entries(VALUES).map(([key, value]) => [['skills', 'config', key], value]),
  )
  expect((await load()).skills.config).toEqual(VALUES)
})

test('Talaria reads the values that Hermes wrote, and edits its file', async () => {
  const home = await sharedHome()
  const config = await load()
  await hermes.call('hermes_cli.config:save_config', {
    ...config,
    skills: { ...config.skills, config: VALUES },
  })
  const before = await load()
  // Hermes itself reads U+0085 back as a space.
  expect(before.skills.config).toEqual(JSON.parse(JSON.stringify(VALUES).replaceAll('\u0085', ' ')))
  expect(await getConfigValue(home.profile, 'skills.config')).toEqual(before.skills.config)

  await setConfigValue(home.profile, 'memory.user_char_limit', '900')
  expect(await load()).toEqual({ ...before, memory: { ...before.memory, user_char_limit: 900 } })
})

test("each obeys the other's settings, and our own keys survive Hermes's rewrite", async () => {
  const home = await sharedHome({ 'skills/ship/SKILL.md': skillText('ship') })
  await home.talaria('skills', 'pin', 'ship')
  await home.talaria('memory', 'approval', 'on')
  await setConfigValue(home.profile, 'talaria.max_turns', '7')
  expect(await hermes.tool('memory', { action: 'add', content: 'Tea' })).toMatchObject({ staged: true })

  await hermes.call('hermes_cli.config:set_config_value', 'memory.memory_char_limit', '3000')
  await hermes.call('hermes_cli.config:set_config_value', 'skills.write_approval', 'on')
  await hermes.call('hermes_cli.config:save_config', await load())
  expect(await loadSettings(home.profile)).toMatchObject({
    config: {
      memory: { memory_char_limit: 3000 },
      skills: { auto_load: ['ship'] },
      talaria: { max_turns: 7 },
    },
    approval: { memory: true, skills: true },
    warnings: [],
  })
})

test('each reads the .env that the other wrote', async () => {
  const home = await sharedHome()
  const values = [
    'plain',
    'a b',
    'a #b',
    'a=b',
    `it's`,
    'say "so"',
    'C:\\new',
    'C:\\new #1',
    ' edge ',
    '$HOME',
  ]
  const named = (prefix) => Object.fromEntries(values.map((value, at) => [`${prefix}_${at}`, value]))
  for (const [name, value] of Object.entries(named('OURS'))) await setConfigValue(home.profile, name, value)
  for (const [name, value] of Object.entries(named('THEIRS')))
    await hermes.call('hermes_cli.config:save_env_value', name, value)

  const all = { ...named('OURS'), ...named('THEIRS') }
  expect((await loadSettings(home.profile)).env).toMatchObject(all)
  // Hermes has two readers: its own, and python-dotenv as it starts.
  expect(await hermes.call('hermes_cli.config:load_env')).toEqual(all)
  expect(await hermes.call('dotenv:dotenv_values', home.path('.env'))).toEqual(all)
})

test('a config.yaml that holds all of Hermes’s defaults sets nothing away from them', async () => {
  const home = await sharedHome()
  home.write({ 'config.yaml': '{}' })
  home.write({ 'config.yaml': JSON.stringify(await load()) })
  expect(await carryOver(home.profile)).toEqual({ isHermesHome: true, sections: [] })
})
