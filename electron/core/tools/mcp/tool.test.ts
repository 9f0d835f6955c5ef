import { expect, test, vi } from 'vitest'
import { listPending, listReceipts } from '#core/changes'
import { allowServer, removeServer } from '#core/mcp'
import { SessionRuntime } from '#core/tools/runtime.ts'
import { chatHome, watchTurn } from '#testing/chat.ts'
import { user } from '#testing/commands.ts'
import { referenceServer, serversConfig, startedPids, testServer } from '#testing/mcp.ts'
import { remember } from '#testing/model-server.ts'
import { isRunning } from '#testing/processes.ts'

async function withServer(tools, { entry = {}, config = '', host = {}, files = {} } = {}) {
  const home = await chatHome({ 'tools.txt': tools, ...files }, { host })
  home.configure(serversConfig({ 'my-kit': testServer(home, entry) }) + config)
  return home
}
const listed = ({ session }) =>
  session.prefix.tools.map(({ name }) => name).filter((name) => /^(mcp|tool)_/.test(name))

test('tools get Hermes’s names, in a fixed order, less those filtered out', async () => {
  const long = 'a'.repeat(70)
  const home = await withServer(`note look get.file secret_1 ${long}`, {
    entry: { tools: { exclude: 'secret_*', include: [] } },
  })
  const names = listed(await home.say('Hello'))
  expect(names).toEqual([
    expect.stringMatching(/^mcp__my_kit__a{42}_[\da-f]{8}$/),
    'mcp__my_kit__get_file',
    'mcp__my_kit__look',
    'mcp__my_kit__note',
  ])
  expect(await home.call(names[0], { text: '한글' })).toEqual({
    success: true,
    result: `${long} got {"text":"한글"}`,
  })
  expect((await home.call('mcp__my_kit__secret_1', {})).error).toContain('no longer offers')
})

test('a call that is not read-only asks, and "always" is for that tool of that very server', async () => {
  const home = await withServer('look note wipe')
  const { ask, questions } = user('always', 'deny', 'deny')
  for (const tool of ['look', 'note', 'note'])
    expect((await home.call(`mcp__my_kit__${tool}`, { text: 'x' }, { ask })).success).toBe(true)
  expect((await home.call('mcp__my_kit__wipe', {}, { ask })).refused).toBe(true)
  expect(questions).toMatchObject([
    { kind: 'tool', name: 'my-kit: note', command: 'text: x', danger: undefined },
    { name: 'my-kit: wipe', danger: { code: 'askDestructive' } },
  ])

  home.configure(serversConfig({ 'my-kit': testServer(home, { env: { OTHER: '1' } }) }))
  expect((await home.call('mcp__my_kit__note', {}, { ask })).refused).toBe(true)
})

test('unattended, all but destructive tools run; the API and Telegram get none', async () => {
  const home = await withServer('note wipe')
  for (const source of ['cli', 'cron']) {
    expect((await home.call('mcp__my_kit__note', {}, { source })).success).toBe(true)
    expect((await home.call('mcp__my_kit__wipe', {}, { source })).error).toContain('destructive')
  }
  home.configure(
    `${serversConfig({ 'my-kit': testServer(home) })}talaria: {api: {tools: on}, telegram: {tools: on}}\n`,
  )
  for (const source of ['api', 'telegram']) {
    expect(listed(await home.say('Hello', { source }))).toEqual([])
    expect((await home.call('tool_call', { name: 'mcp__my_kit__note' }, { source })).refused).toBe(true)
  }
})

test.each([
  ['in the window', { host: { isWindow: true } }],
  ['from an import', { entry: { imported: true } }],
])('a server %s is not started before the user agrees', async (_, options) => {
  const home = await withServer('look', options)
  const first = await home.say('Hello')
  expect(first.warnings).toMatchObject([{ code: 'mcpNeedsConsent' }])
  expect((await home.call('mcp__my_kit__look', {}, { source: 'cli', yolo: true })).refused).toBe(true)
  expect((await home.call('tool_search', { query: 'look' }, user('deny'))).unavailable).toHaveLength(1)
  expect(startedPids(home)).toEqual([])

  const { ask, questions } = user('always')
  for (let tries = 0; tries < 2; tries++)
    expect((await home.call('mcp__my_kit__look', {}, { ask, resume: first.id })).success).toBe(true)
  expect(questions).toMatchObject([{ kind: 'server', command: expect.stringContaining('mcp-server.js') }])
})

test('consent is for what was shown, and goes with the server', async () => {
  const home = await withServer('look', { host: { isWindow: true } })
  await expect(allowServer(home.profile, 'my-kit', 'another command')).rejects.toThrow(/changed/)
  await allowServer(home.profile, 'my-kit')
  await removeServer(home.profile, 'my-kit')
  home.configure(serversConfig({ 'my-kit': testServer(home) }))
  expect((await home.say('Hello')).warnings).toMatchObject([{ code: 'mcpNeedsConsent' }])
})

test('a dead server costs a warning, and is started again when it is next needed', async () => {
  const home = await withServer('')
  const first = await home.say('Hello')
  expect(first).toMatchObject({
    status: 'done',
    warnings: [{ code: 'mcpUnreachable', message: expect.stringContaining('Out of order') }],
  })
  home.model.reply({ calls: [{ name: 'mcp__my_kit__look', input: {} }] })
  expect(await watchTurn(home, 'Go', { resume: first.id })).toMatchObject({
    status: 'done',
    warned: ['mcpUnreachable'],
  })

  home.write({ 'tools.txt': 'look crash' })
  expect((await home.call('mcp__my_kit__crash', {})).error).toContain('may or may not have taken effect')
  expect((await home.call('mcp__my_kit__look', {}, { resume: first.id })).success).toBe(true)
})

test('a silent server times out, a stop does not wait for it, and none outlives its session', async () => {
  const home = await withServer('hang', { entry: { timeout: 0.3 } })
  expect((await home.call('mcp__my_kit__hang', {})).error).toContain('did not answer in 0.3 s')
  home.configure(
    serversConfig({
      'my-kit': testServer(home),
      mute: { command: 'sleep', args: [60], connect_timeout: 0.3 },
    }),
  )
  const stop = new AbortController()
  home.model.reply({ calls: [{ name: 'mcp__my_kit__hang', input: {} }] })
  const stopped = await home.say('Go', {
    signal: stop.signal,
    onEvent: ({ type }) => type === 'tool-start' && setTimeout(() => stop.abort(), 300),
  })
  expect(stopped).toMatchObject({
    status: 'stopped',
    warnings: [{ message: expect.stringContaining('no answer in 0.3 s') }],
  })
  await home.runtime.dispose()
  await vi.waitFor(() => expect(startedPids(home).filter(isRunning)).toEqual([]))
})

test('a lazy server is listed as it last ran, and starts at its first call', async () => {
  const home = await withServer('look', { entry: { lazy: true } })
  await home.cli(['mcp', 'test', 'my-kit'], { env: home.profile.host.env })
  expect(listed(await home.say('Hello', { runtime: new SessionRuntime() }))).toEqual(['mcp__my_kit__look'])
  expect(startedPids(home)).toHaveLength(1)
  expect((await home.call('mcp__my_kit__look', {})).success).toBe(true)
})

test('past the budget, tools are found by a search and called by name', async () => {
  const home = await withServer('look create_issue close_issue', {
    config: 'talaria: {mcp_tool_tokens: 20}\n',
  })
  expect(listed(await home.say('Hello'))).toEqual(['tool_search', 'tool_call'])
  const found = await home.call('tool_search', { query: 'create an issue' })
  expect(found.tools[0]).toMatchObject({
    name: 'mcp__my_kit__create_issue',
    parameters: { properties: { text: {} } },
  })
  expect(
    (await home.call('tool_call', { name: found.tools[0].name, arguments: '{"text":"a"}' })).result,
  ).toBe('create_issue got {"text":"a"}')
  expect((await home.call('mcp__my_kit__close_issue', {})).success).toBe(true)
  expect(
    (await home.call('tool_call', { name: 'terminal', arguments: { command: 'true' } })).error,
  ).toContain('Call any other tool directly')
})

test('a server gets only the variables of its entry, and its keys are masked in what it returns', async () => {
  const files = { '.env': 'KIT_TOKEN=kit-0123456789\nOTHER_API_KEY=other-0123456789\n' }
  const home = await withServer('env', {
    files,
    entry: { env: { TOKEN: '${env:KIT_TOKEN}', PLACE: '${workspaceFolderBasename}', PORT: 80 } },
  })
  const env = JSON.parse((await home.call('mcp__my_kit__env', {})).result)
  expect(env).toMatchObject({ TOKEN: expect.stringMatching(/^\[masked key/), PLACE: 'workspace', PORT: '80' })
  expect(Object.keys(env).filter((name) => /KEY|KIT|HERMES/.test(name))).toEqual([])
})

test('the reference server’s images, progress, resources, prompts and forms arrive', async () => {
  const home = await chatHome({}, { config: serversConfig({ all: referenceServer('everything') }) })
  const progress = []
  const { ask, questions } = user({ values: { name: 'Ada' } })
  const calls = Object.entries({
    get_tiny_image: {},
    trigger_long_running_operation: { duration: 0.2, steps: 2 },
    read_resource: { uri: 'demo://resource/dynamic/text/1' },
    get_prompt: { name: 'args-prompt', arguments: { city: 'Seoul' } },
    trigger_elicitation_request: {},
  }).map(([name, input]) => ({ name: `mcp__all__${name}`, input }))
  home.model.reply({ calls })
  const { toolReplies, messages } = await home.say('Go', {
    ask,
    yolo: true,
    onEvent: (event) => event.type === 'tool-progress' && progress.push(event.progress.status.message.trim()),
  })
  expect(toolReplies).toMatchObject([
    { success: true },
    { success: true },
    { result: expect.stringContaining('Resource 1') },
    { result: expect.stringContaining('Seoul') },
    { result: expect.stringContaining('Ada') },
  ])
  expect(home.model.requests.at(-1).raw).toContain(messages.find(({ images }) => images).images[0].data)
  expect(progress).toContain('50%')
  expect(questions).toMatchObject([{ kind: 'form', server: 'all' }])
})

test('a server’s write into memory meets the gate, and later writes name what was read', async () => {
  const home = await chatHome({ 'memories/MEMORY.md': 'Uses pnpm' })
  home.configure(
    `${serversConfig({ disk: referenceServer('filesystem', home.path('.')) })}memory: {write_approval: true}\n`,
  )
  const write = {
    name: 'mcp__disk__write_file',
    input: { path: home.path('memories/MEMORY.md'), content: 'Uses pnpm\n§\nUses bun' },
  }
  home.model.reply({ calls: [write] }, { calls: [remember('Likes tea')] })
  const { id, toolReplies } = await home.say('Go', { yolo: true })
  expect(toolReplies[0].home_changes[0]).toContain('waits for the user’s approval')
  expect(home.read('memories/MEMORY.md')).toBe('Uses pnpm')
  expect(await listPending(home.profile)).toMatchObject([
    { sources: ['disk (MCP)'] },
    { sources: ['disk (MCP)'] },
  ])

  await home.call('memory', { action: 'add', content: 'Likes rain' }, { resume: id })
  expect((await listReceipts(home.profile, id)).map(({ sources }) => sources)).toEqual([
    ['disk (MCP)'],
    ['disk (MCP)'],
    undefined,
  ])
})
