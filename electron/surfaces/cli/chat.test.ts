import { isRunning } from '#testing/processes.ts'
import { once } from 'node:events'
import { expect, test, vi } from 'vitest'
import { listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { chatHome, never } from '#testing/chat.ts'
import { startCli } from '#testing/cli.ts'
import { scriptedModel } from '#testing/fixtures.ts'
import { openAiChunk, remember } from '#testing/model-server.ts'
import { skillText } from '#testing/scratch.ts'

const STREAM = ['--format', 'stream-json']
const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
const lastSaid = ({ model }) =>
  model.requests
    .at(-1)
    .body.messages.at(-1)
    .content.replace(/^<context>.*<\/context>\n\n/s, '')
const number = expect.any(Number)

test('the answer goes to stdout; the session, tools and receipts, and nothing else, to stderr', async () => {
  const home = await chatHome()
  const script = [{ text: 'Saving.', calls: [remember('Uses pnpm')] }, { text: 'All done.' }]
  home.model.reply(...script, ...script)
  const run = await home.cli(['chat', '-q', 'Hi', '--yolo'])
  expect(run).toMatchObject({ code: 0, stdout: 'Saving.\nAll done.\n' })
  expect(run.stderr).toMatch(/^session_id: \d{8}_\d{6}_\w{6}\n· memory\nsaved \[default\]: .*Uses pnpm.*\n$/)
  expect((await home.cli(['chat', '-Q', '-c', '-m', 'other', '-q', 'Again'])).stdout).toBe('All done.\n')
  expect(await listSessions(home.profile)).toMatchObject([{ model: 'other', messageCount: 8 }])
})

test('stream-json has Hermes’s events and fields', async () => {
  const home = await chatHome({ 'skills/big/SKILL.md': skillText('big', 'x'.repeat(6000)) })
  home.model.reply(
    { reasoning: 'Hm', calls: [{ name: 'skill_view', input: { name: 'big' } }] },
    { text: 'All done.', cachedTokens: 900 },
  )
  const run = await home.cli(['chat', '-q', 'Hi', ...STREAM])
  const [{ id: session_id }] = await listSessions(home.profile)
  const call = { name: 'skill_view', tool_call_id: 'call_1' }
  expect(linesOf(run)).toEqual(
    [
      { type: 'system', subtype: 'init', model: 'scripted', session_id },
      { type: 'tool_use', ...call, input: { name: 'big' } },
      {
        type: 'tool_result',
        ...call,
        output: expect.stringMatching(/^.{5000}\.\.\.$/),
        duration_ms: number,
        is_error: false,
      },
      { type: 'text', text: 'All ' },
      { type: 'text', text: 'done.' },
      {
        type: 'result',
        session_id,
        exit_code: 0,
        text: 'All done.',
        tokens: { input: 2000, output: 40, total: 2040, cache_read: 900, cache_write: 0 },
        rules: [],
        duration_ms: number,
      },
    ].map((event) => ({ ...event, timestamp: expect.closeTo(Date.now(), -5) })),
  )
  expect(run.stderr).toBe(`session_id: ${session_id}\n`)
})

test.each([
  ['no model', '', [], /No model is set up/],
  ['no key', 'model: {default: m, provider: anthropic}', [], /ANTHROPIC_API_KEY/],
  ['a broken config', 'a: 1\na: 2', [], /config\.yaml.*2/],
  ['no such session', undefined, ['--resume', 'nope'], /no session nope/],
  ['nothing to continue', undefined, ['--continue'], /no session to continue/],
  ['no such profile', undefined, ['-p', 'nope'], /nope/],
])('with %s, stream-json still opens and closes, and the exit code is 1', async (_, config, args, said) => {
  const home = await chatHome(config === undefined ? {} : { 'config.yaml': config })
  const run = await home.cli(['chat', '-q', 'Hi', ...STREAM, ...args])
  expect(linesOf(run)).toMatchObject([
    { type: 'system' },
    { type: 'result', exit_code: 1, error: expect.stringMatching(said) },
  ])
  expect(run).toMatchObject({ code: 1, stderr: expect.stringMatching(said) })
})

test('--max-turns ends the run with 1', async () => {
  const home = await chatHome()
  home.model.reply({ calls: [remember('A')] })
  expect(await home.cli(['chat', '-q', 'Hi', '--max-turns', '1'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('limit of steps (1)'),
  })
})

test('SIGINT exits with 130 and keeps what had arrived', async () => {
  const home = await chatHome()
  home.model.reply({ text: 'Partly', hold: never })
  const { child, finished } = startCli(home, ['chat', '-q', 'Hi', ...STREAM])
  // The opening line is shorter than this, so the text has arrived too.
  await vi.waitUntil(() => child.stdout.bytesRead > 150, { timeout: 20_000 })
  child.kill('SIGINT')
  const run = await finished
  const result = linesOf(run).at(-1)
  expect([run.code, result.exit_code, result.text]).toEqual([130, 130, 'Partly'])
  expect((await listMessages(home.profile, result.session_id))[1]).toMatchObject({
    text: 'Partly',
    stop: 'stopped',
  })
})

test('a closed stderr does not cost the answer', async () => {
  const home = await chatHome()
  const { child, finished } = startCli(home, ['chat', '-q', 'Hi'])
  const settled = finished.catch(() => undefined)
  child.stderr.destroy()
  expect((await once(child, 'exit'))[0]).toBe(0)
  await settled
  expect(await listSessions(home.profile)).toMatchObject([{ messageCount: 2 }])
})

test('the query may come from a file or stdin', async () => {
  const home = await chatHome({ 'q.txt': '\uFEFF배포\r\nnow' })
  await home.cli(['chat', '--query-file', home.path('q.txt')])
  expect(lastSaid(home)).toBe('배포\nnow')
  await home.cli(['chat', '--query-file', '-'], { stdin: 'Piped' })
  expect(lastSaid(home)).toBe('Piped')
  expect(await home.cli(['chat', '--query-file', 'gone.txt'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('gone.txt'),
  })
})

test.each(['-please explain', '--version', '--'])('the query may be %j', async (query) => {
  const home = await chatHome()
  expect(await home.cli(['chat', '-q', query, '-Q'])).toMatchObject({ code: 0, stdout: 'OK\n' })
  expect(lastSaid(home)).toBe(query)
})

test('escape codes from the model stay inert, and survive as data in JSON', async () => {
  const home = await chatHome()
  const text = '\x1b]0;title\x07\x9b2J\rover\u202e'
  for (const flags of [[], ['-Q'], STREAM]) {
    home.model.reply({ text, calls: [{ name: text, input: {} }, remember(text.slice(0, -1))] }, { text })
    const run = await home.cli(['chat', '-q', 'Hi', ...flags])
    expect(run.stdout).toContain('\\u001b]0;title')
    expect(run.stdout + run.stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u)
  }
  home.model.reply({ text })
  expect(linesOf(await home.cli(['chat', '-q', 'Hi', ...STREAM])).at(-1).text).toBe(text)
})

test.each(['openai', 'anthropic'])('--base-url with --provider %s gets no stored key', async (provider) => {
  const other = await scriptedModel()
  const home = await chatHome({ '.env': 'OPENAI_API_KEY=secret-1\n' }, { config: '  api_key: secret-2\n' })
  const env = { ANTHROPIC_API_KEY: 'secret-3', ANTHROPIC_AUTH_TOKEN: 'secret-4' }
  const run = await home.cli(['chat', '-q', 'Hi', '--provider', provider, '--base-url', other.url], { env })
  expect(run.code).toBe(0)
  expect(other.requests).toHaveLength(1)
  expect(JSON.stringify([other.requests, run])).not.toContain('secret-')
})

test('a rejected key is in no output', async () => {
  const home = await chatHome({}, { config: '  api_key: sk-secret-2\n' })
  home.model.reply({ status: 401, text: 'sk-secret-2 is wrong' })
  const run = await home.cli(['chat', '-q', 'Hi', ...STREAM])
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('rejected the API key') })
  expect(run.stdout + run.stderr).not.toContain('sk-secret')
})

test.runIf(process.platform !== 'win32')('a hang-up ends the command that is running', async () => {
  const home = await chatHome()
  const command = 'echo $$ > next; mv next pid; exec sleep 30'
  home.model.reply({ calls: [{ name: 'terminal', input: { command } }] })
  const { child, finished } = startCli(home, ['chat', '-q', 'Hi'])
  await vi.waitUntil(() => home.has('../user/pid'), { timeout: 20_000 })
  child.kill('SIGHUP')
  expect((await finished).code).toBe(130)
  expect(isRunning(home.read('../user/pid').trim())).toBe(false)
})

test('a reader that leaves stops the turn, and what had arrived is kept', async () => {
  const home = await chatHome()
  const left = Promise.withResolvers<void>()
  home.model.reply({
    async raw(response) {
      response.write(openAiChunk({ content: 'One\n' }))
      await left.promise
      response.write(openAiChunk({ content: 'Two\n' }))
      await never
    },
  })
  const { child, finished } = startCli(home, ['chat', '-q', 'Hi'])
  const settled = finished.catch(() => undefined)
  await vi.waitUntil(() => child.stdout.bytesRead > 0, { timeout: 20_000 })
  await once(child.stdout.destroy(), 'close')
  left.resolve()
  expect((await once(child, 'exit'))[0]).toBe(130)
  await settled
  const [{ id }] = await listSessions(home.profile)
  expect((await listMessages(home.profile, id))[1]).toMatchObject({ text: 'One\nTwo\n', stop: 'stopped' })
})

test('stream-json names the model of the provider that was asked for', async () => {
  const [home, work] = [await chatHome(), await scriptedModel()]
  home.configure(`providers:\n  work: {api: "${work.url}", default_model: big}\n`)
  const run = await home.cli(['chat', '-q', 'Hi', '--provider', 'custom:work', ...STREAM])
  expect([linesOf(run)[0].model, work.requests[0].body.model]).toEqual(['big', 'big'])
})
