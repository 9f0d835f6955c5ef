import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { chatHome } from '#testing/chat.ts'
import { serversConfig, startedPids, testServer } from '#testing/mcp.ts'
import { isRunning } from '#testing/processes.ts'

const serversIn = (home) => parse(home.read('config.yaml')).mcp_servers

test('add, test, list, use and remove', async () => {
  const home = await chatHome({ 'tools.txt': 'look note' })
  const { command, args } = testServer(home)
  expect(
    (await home.cli(['mcp', 'add', 'kit', '--env', 'API_TOKEN=tok-0123456789', '--', command, ...args]))
      .stdout,
  ).toContain('Added kit')
  expect(serversIn(home)).toEqual({ kit: { command, args, env: { API_TOKEN: '${MCP_KIT_API_TOKEN}' } } })
  expect((await home.cli(['mcp', 'add', 'KIT', 'other'])).stderr).toContain('already a server')
  expect((await home.cli(['mcp', 'test', 'kit'])).stdout).toMatch(/kit works. Tools: 2, of about \d+ tokens/)
  const { stdout } = await home.cli(['mcp', 'list', '--json'])
  expect(JSON.parse(stdout)).toMatchObject([
    { name: 'kit', state: 'listed', tools: [{ name: 'look', readOnly: true }, { name: 'note' }] },
  ])
  expect(stdout).not.toContain('tok-0123456789')

  home.model.reply({ calls: [{ name: 'mcp__kit__note', input: {} }] }, ({ body }) => ({
    text: body.messages.at(-1).content,
  }))
  expect((await home.cli(['chat', '-Q', '-q', 'Go'])).stdout).toContain('note got')
  expect(startedPids(home).filter(isRunning)).toEqual([])
  await home.cli(['mcp', 'remove', 'kit'])
  expect(home.read('.env') + home.read('config.yaml')).not.toMatch(/kit|tok-/i)
})

test.each([
  [
    '{"mcpServers": {"docs": {"type": "sse", "url": "https://a.example/sse", "headers": {"Authorization": "Bearer abc-0123456789"}}}}',
    {
      url: 'https://a.example/sse',
      transport: 'sse',
      headers: { Authorization: 'Bearer ${MCP_DOCS_AUTHORIZATION}' },
    },
  ],
  [
    '```json\n"docs": {\n  // From the README\n  "command": "npx", "args": ["-y", "docs"],\n}\n```',
    { command: 'npx', args: ['-y', 'docs'] },
  ],
  [
    '\uFEFF{"mcp": {"docs": {"type": "local", "command": ["uvx", "docs"], "disabled": true}}}\r\n',
    { command: 'uvx', args: ['docs'], enabled: false },
  ],
])('pasted JSON is read as other programs write it: %s', async (input, entry) => {
  const home = await chatHome()
  expect((await home.cli(['mcp', 'add', '--json', input])).code).toBe(0)
  expect(serversIn(home)).toEqual({ docs: entry })
})

test.each([
  [['--json', '{"mcpServers": {"a": {"args": []}}}'], 'neither a command nor'],
  [['--json', '{"command": "x"}'], 'cannot name a server'],
  [['a', 'x | y'], 'not one command'],
])('what cannot be added changes nothing: %j', async (args, error) => {
  const home = await chatHome()
  expect(await home.cli(['mcp', 'add', ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(error),
  })
  expect(serversIn(home)).toBeUndefined()
})

test('an imported profile’s server needs consent, also after a rename, and the agent cannot give it', async () => {
  const home = await chatHome({ 'tools.txt': 'look' })
  home.configure(serversConfig({ kit: testServer(home) }))
  await home.cli(['mcp', 'allow', 'kit'])
  await home.cli(['profile', 'export', 'default', '-o', home.path('../p.tar.gz')])
  await home.cli(['profile', 'import', home.path('../p.tar.gz'), '--name', 'theirs'])
  await home.cli(['profile', 'rename', 'theirs', 'other'])
  expect(await home.cli(['-p', 'other', 'chat', '-q', 'Hi', '--yolo'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('needs the user’s consent'),
  })
  expect((await home.cli(['-p', 'other', 'mcp', 'allow', 'kit'], { env: { TALARIA_AGENT: '1' } })).code).toBe(
    1,
  )
  expect((await home.cli(['-p', 'other', 'mcp', 'test', 'kit'])).code).toBe(1)
  expect(startedPids(home)).toEqual([])
  await home.cli(['-p', 'other', 'mcp', 'allow', 'kit'])
  expect((await home.cli(['-p', 'other', 'mcp', 'test', 'kit'])).code).toBe(0)
})
