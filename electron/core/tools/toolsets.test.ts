import { expect, test } from 'vitest'
import { chatHome } from '#testing/chat.ts'
import { skillText } from '#testing/scratch.ts'

const TOUCH = { command: 'echo made > made.txt' }
const WRITE = { path: 'written.txt', content: 'x' }
const refusal = (key) => ({ success: false, refused: true, error: expect.stringContaining(key) })

test.each([
  ['terminal.backend', 'terminal: {backend: docker}\n', '', false],
  ['TERMINAL_ENV', '', 'TERMINAL_ENV=ssh\n', false],
  ['agent.disabled_toolsets', 'agent: {disabled_toolsets: [terminal]}\n', '', true],
])('%s holds on every surface, in an open session and under any flag', async (key, config, env, writes) => {
  const home = await chatHome()
  const { id: resume } = await home.say('Before')
  home.configure(`${config}talaria: {api: {tools: on}, telegram: {tools: on}}\n`)
  home.write({ '.env': env })
  for (const source of ['cli', 'window', 'tui', 'api', 'telegram', 'cron'])
    expect(await home.call('terminal', TOUCH, { source, resume, yolo: true })).toMatchObject(refusal(key))
  const model = { provider: 'custom', baseUrl: home.model.url, model: 'scripted' }
  expect(await home.call('terminal', TOUCH, { ignoreUserConfig: true, model })).toMatchObject(refusal(key))
  expect((await home.call('write_file', WRITE)).success).toBe(writes)
  expect([home.has('workspace/made.txt'), home.has('workspace/written.txt')]).toEqual([false, writes])
})

test('a new session is not offered a disabled toolset, and a disabled bundle takes nothing away', async () => {
  const config =
    'agent: {disabled_toolsets: [file, skills, hermes-discord, coding]}\nterminal: {backend: local}\n'
  const home = await chatHome({ '.env': 'TERMINAL_ENV=docker\n' }, { config })
  const { tools } = (await home.say('Go')).session.prefix
  expect(tools.map(({ name }) => name)).toEqual([
    'memory',
    'session_search',
    'terminal',
    'process',
    'web_extract',
    'vision_analyze',
    'todo',
    'clarify',
    'delegate_task',
    'cronjob',
  ])
  expect((await home.call('terminal', TOUCH)).success).toBe(true)
})

test('the index leaves out a skill that needs a disabled toolset, and lists the one that stands in for it', async () => {
  const skill = (name, key) => ({
    [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Does it.\nmetadata: {hermes: {${key}: [terminal]}}\n---\n`,
  })
  const files = { ...skill('by-shell', 'requires_toolsets'), ...skill('by-hand', 'fallback_for_toolsets') }
  const home = await chatHome(files, { config: 'agent: {disabled_toolsets: [terminal]}\n' })
  expect((await home.say('Go')).session.prefix.system.match(/(?<=- )by-\w+/g)).toEqual(['by-hand'])
})

test('the prefix does not speak of disabled tools, and still holds memory and pins', async () => {
  const files = { 'memories/MEMORY.md': 'Uses pnpm', 'skills/notes/SKILL.md': skillText('notes') }
  const config = 'agent: {disabled_toolsets: [skills, memory]}\nskills: {auto_load: [notes]}\n'
  const { system } = (await (await chatHome(files, { config })).say('Go')).session.prefix
  expect(system).not.toMatch(/memory tool|skill_manage|<available_skills>/)
  expect(system).toMatch(/Steps of notes[^]*Uses pnpm/)
})

test('no file is written while the backend cannot be read', async () => {
  const home = await chatHome()
  home.write({ 'config.yaml': 'terminal: {backend: docker}\nbroken: [\n' })
  const model = { provider: 'custom', baseUrl: home.model.url, model: 'scripted' }
  const reply = await home.call('write_file', WRITE, { ignoreUserConfig: true, model })
  expect([reply.error, home.has('workspace/written.txt')]).toEqual([
    expect.stringContaining('config.yaml'),
    false,
  ])
})
