import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { remember } from '#testing/model-server.ts'
import { skillText } from '#testing/scratch.ts'

const FILES = {
  'SOUL.md': 'You are Wren.',
  'memories/MEMORY.md': 'Uses pnpm',
  'skills/work/notes/SKILL.md': skillText('meeting-notes'),
  'skills/deploy/SKILL.md': skillText('deploy'),
}
const pinnedHome = () => chatHome(FILES, { config: 'skills:\n  auto_load: [meeting-notes]\n' })
const bodies = (text) => text.match(/Steps of [\w-]+/g)

test('--skills is deduplicated however a skill is spelled, and lasts for its session alone', async () => {
  const home = await pinnedHome()
  const run = await home.cli([
    'chat',
    '-q',
    'Hi',
    '-s',
    'notes, deploy',
    '--skills',
    'work/notes,deploy,gone',
  ])
  expect(run).toMatchObject({ code: 0, stderr: expect.stringMatching(/warning.*gone/) })
  await home.cli(['chat', '-q', 'More', '-c', '-s', 'deploy'])
  await home.cli(['chat', '-q', 'New'])
  const both = ['Steps of meeting-notes', 'Steps of deploy']
  expect(home.model.requests.map(({ raw }) => bodies(raw))).toEqual([both, both, ['Steps of meeting-notes']])
})

test('on a resume, --skills rides in the message, once', async () => {
  const home = await pinnedHome()
  const id = (await home.cli(['session', 'new'])).stdout.trim()
  for (const query of ['One', 'Two']) await home.cli(['chat', '-q', query, '-r', id, '-s', 'deploy,notes'])
  const { system, body } = home.model.requests[1]
  expect(system).toBe((await home.cli(['session', 'prefix', id])).stdout)
  expect(body.messages.slice(1).map(({ content }) => bodies(content))).toEqual([
    ['Steps of deploy'],
    null,
    null,
  ])
})

test('when no name in --skills loads, the run fails and opens no session', async () => {
  const home = await pinnedHome()
  expect((await home.cli(['chat', '-q', 'Hi', '-s', 'gone'])).code).toBe(1)
  expect((await home.cli(['session', 'list', '--json'])).json()).toEqual([])
})

test.each([
  [['--ignore-rules'], {}, ['Steps of deploy'], { refused: true }],
  [[], { HERMES_IGNORE_RULES: '1' }, ['Steps of deploy'], { refused: true }],
  [['--ignore-user-config'], {}, ['Wren', 'Steps of deploy', 'Uses pnpm'], { refused: false }],
  [['--ignore-rules', '--ignore-user-config'], {}, ['Steps of deploy'], { refused: true }],
])('%j %j sends %j, and memory stays as it is', async (flags, env, sent, { refused }) => {
  const home = await pinnedHome()
  home.model.reply({ calls: [remember('New')] })
  const server = ['--base-url', home.model.url, '-m', 'm']
  expect((await home.cli(['chat', '-q', 'Hi', '-s', 'deploy', ...server, ...flags], { env })).code).toBe(0)
  const { system, body } = home.model.requests[1]
  expect(system.match(/Wren|Steps of [\w-]+|Uses pnpm/g)).toEqual(sent)
  expect(system).toContain('- meeting-notes: About')
  expect(body.tools.some((tool) => tool.function.name === 'memory')).toBe(!refused)
  expect(JSON.parse(body.messages.at(-1).content).success).toBe(!refused)
  expect(home.list('pending/memory')).toHaveLength(refused ? 0 : 1)
  expect(home.read('memories/MEMORY.md')).toBe('Uses pnpm')
})

test('--ignore-user-config passes over a broken config.yaml, and still reads .env', async () => {
  const home = await chatHome({ 'config.yaml': 'model: [' })
  home.write({ '.env': `OPENAI_API_KEY=k\nOPENAI_BASE_URL=${home.model.url}\n` })
  expect(await home.cli(['chat', '-q', 'Hi', '-m', 'm', '--ignore-user-config'])).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining('warning'),
  })
  expect(home.model.requests[0].headers.authorization).toBe('Bearer k')
  expect((await home.cli(['session', 'new'])).code).toBe(1)
})

test('session new freezes at once; list and prefix show it', async () => {
  const home = await pinnedHome()
  const { id, sha256 } = (
    await home.cli(['sessions', 'new', '--json', '--ignore-rules', '-s', 'deploy'])
  ).json()
  home.write({ 'skills/deploy/SKILL.md': skillText('deploy', 'Edited') })
  expect((await home.cli(['session', 'prefix', id, '--json'])).json()).toMatchObject({
    sha256,
    system: expect.stringContaining('Steps of deploy'),
  })
  expect((await home.cli(['session', 'list'])).stdout).toContain(id)
  expect(await home.cli(['session', 'prefix', 'nope'])).toMatchObject({ code: 1, stdout: '' })
})
