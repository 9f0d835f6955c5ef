import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'

const SOURCES = ['window', 'tui', 'cron', 'api', 'telegram']

test('platform_disabled goes by Hermes’s name for each surface', async () => {
  const names = ['cli', 'cron', 'api_server', 'telegram']
  const home = await chatHome(
    Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skillText(name)])),
    {
      config: `skills: ${JSON.stringify({ platform_disabled: Object.fromEntries(names.map((name) => [name, [name]])) })}\n`,
    },
  )
  const missing = []
  for (const source of SOURCES) {
    const { system } = (await home.say('Go', { source })).session.prefix
    missing.push(...names.filter((name) => !system.includes(`- ${name}:`)))
  }
  expect(missing).toEqual(['cli', 'cli', 'cron', 'api_server', 'telegram'])
})

test('the API has no terminal until it is turned on, even in a session that began with one', async () => {
  const needy = skillText(
    'needy',
    'Steps.',
    'Needs a shell.\nmetadata: {hermes: {requires_toolsets: [terminal]}}',
  )
  const home = await chatHome(
    { 'skills/needy/SKILL.md': needy },
    { config: 'skills: {auto_load: [needy]}\n' },
  )
  const { system } = (await home.say('Go', { source: 'api' })).session.prefix
  expect([system.includes(needy), system.includes('- needy:')]).toEqual([true, false])

  const { id } = await home.say('Go', { source: 'window' })
  const echo = (source) => home.call('terminal', { command: 'echo hi' }, { source, resume: id })
  expect(await echo('api')).toMatchObject({ success: false, refused: true })
  home.configure('talaria: {api: {tools: on}}\n')
  expect([(await echo('api')).output, (await echo('telegram')).refused]).toEqual(['hi', true])
})

test.each([
  ['cron_mode', ['cron']],
  ['unattended_mode', ['api']],
  ['single_query_mode', ['cli']],
])('approvals.%s lifts the dangerous patterns for %j alone', async (key, lifted) => {
  const home = await chatHome({}, { config: `approvals: {${key}: approve}\ntalaria: {api: {tools: on}}\n` })
  const ran = []
  for (const source of ['cli', 'cron', 'api']) {
    if (!(await home.call('terminal', { command: 'git push --force --dry-run nowhere' }, { source })).refused)
      ran.push(source)
  }
  expect(ran).toEqual(lifted)
})

test('a caller’s instructions are told when they change, and only then', async () => {
  const home = await chatHome()
  const { id } = await home.say('One', { instructions: 'Be brief.' })
  for (const instructions of ['Be brief.', 'Be long.']) await home.say('More', { resume: id, instructions })
  const { messages } = await home.say('More', { resume: id, instructions: 'Be brief.' })
  const told = messages
    .filter(({ role }) => role === 'user')
    .map(({ context }) => /Be \w+/.exec(context ?? '')?.[0])
  expect(told).toEqual(['Be brief', undefined, 'Be long', 'Be brief'])
})

test.each([
  ['cli', ['--yolo', 'single_query_mode']],
  ['cron', ['cron_mode']],
  ['api', ['unattended_mode']],
])('on %s, the refusal of a dangerous command advises %j', async (source, advised) => {
  const home = await chatHome({}, { config: 'talaria: {api: {tools: on}}\n' })
  const { error } = await home.call('terminal', { command: 'true drop table orders' }, { source })
  expect(error.match(/--yolo|\w+_mode/g)).toEqual(advised)
})
