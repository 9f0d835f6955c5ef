import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { chatHome, never } from '#testing/chat.ts'
import { NO_FENCE, user } from '#testing/commands.ts'
import { isRunning } from '#testing/processes.ts'
import { projectDir } from '#testing/scratch.ts'
import { Processes } from './processes.ts'

const yolo = { yolo: true }
const pidIn = (home) => vi.waitFor(() => Number(/\d+/.exec(home.read('workspace/pid'))[0]), 10_000)

describe.skipIf(process.platform === 'win32').each(['', NO_FENCE])('with %j', (config) => {
  test('a background command is polled, typed into and waited for, under either name', async () => {
    const home = await chatHome({}, { config })
    const command = 'echo ready; read name; echo "hello $name"; cat > /dev/null; exit 3'
    const { session_id, ...started } = await home.call('terminal', { command, background: true }, yolo)
    const act = (action, more) => home.call('process_manage', { action, session_id, ...more }, yolo)
    expect(session_id).toMatch(/^proc_[\da-f]{12}$/)
    expect(started).toMatchObject({ success: true, status: 'running' })
    await act('submit', { data: 'Ada' })
    await act('close')
    expect(await act('wait')).toMatchObject({ status: 'exited', exit_code: 3, output: '' })
    expect(await act('log')).toMatchObject({ output: 'ready\nhello Ada' })
    expect((await act('write', { data: 'x' })).error).toContain('is closed')
    expect((await act('poll', { session_id: 'proc_0' })).error).toContain('no process')
  })

  test('output is shown while a command runs, and the whole of a long one is kept', async () => {
    const home = await chatHome({}, { config })
    const onEvent = ({ type, progress }) =>
      type === 'tool-progress' && progress.output === 'first' && home.write({ 'workspace/seen': '' })
    const reply = await home.call(
      'terminal',
      { command: 'echo first; until [ -e seen ]; do sleep 0.05; done; seq 100000', timeout: 20 },
      { ...yolo, onEvent },
    )
    expect(reply.output).not.toContain('\n50000\n')
    expect(readFileSync(reply.full_output, 'utf8')).toContain('\n50000\n')
    expect(
      (await home.call('read_file', { path: reply.full_output, offset: 50_001, limit: 1 })).content,
    ).toBe('50001|50000')
  })
})

describe.runIf(process.platform === 'linux')('what a command leaves running', () => {
  test('the model is told of a stop by the user, and of an awaited text, with its next request', async () => {
    const home = await chatHome()
    home.model.reply({
      calls: [
        {
          name: 'terminal',
          input: { command: 'echo listening; sleep 60', background: true, watch_patterns: ['listening'] },
        },
      ],
    })
    const { id, toolReplies } = await home.say('Go', yolo)
    const processes = home.runtime.part(Processes)
    await vi.waitFor(() => expect(processes.running()).toMatchObject([{ output: 'listening' }]))
    await processes.stop(toolReplies[0].session_id)
    await home.say('And now?', { resume: id })
    expect(home.model.requests.at(-1).raw).toMatch(/has printed “listening”.*was stopped/)
  })

  test('input to a shell is judged as a command, also in pieces', async () => {
    const home = await chatHome({ 'workspace/keep/a': '' }, { config: 'approvals: {deny: ["rm *"]}\n' })
    const { session_id } = await home.call('terminal', { command: 'bash', background: true }, user('once'))
    await home.call('process', { action: 'write', session_id, data: 'r' }, yolo)
    expect(
      (await home.call('process', { action: 'submit', session_id, data: 'm -r keep' }, yolo)).refused,
    ).toBe(true)
    expect(home.has('workspace/keep/a')).toBe(true)
  })

  test.each(['setsid sleep 22 & echo $! > pid', 'setsid sleep 22 > /dev/null 2>&1 & echo $! > pid'])(
    'the words are true for %s',
    async (command) => {
      const home = await chatHome({}, { config: NO_FENCE })
      const { note } = await home.call('terminal', { command }, yolo)
      const pid = await pidIn(home)
      expect(isRunning(pid)).toBe(!note.includes('was killed'))
      await home.runtime.dispose()
      await vi.waitFor(() => expect(isRunning(pid)).toBe(false))
    },
  )

  test('none outlives the app, even if that is killed', async () => {
    const home = await chatHome({ 'workspace/a': '' }, { config: NO_FENCE })
    home.model.reply(
      {
        calls: [
          { name: 'terminal', input: { command: 'setsid sleep 60 & echo $! > pid; wait', background: true } },
        ],
      },
      () => never,
    )
    const app = spawn(process.execPath, [join(projectDir, 'bin/talaria.js'), 'chat', '-q', 'Go', '--yolo'], {
      env: home.env,
      cwd: home.path('workspace'),
    })
    const pid = await pidIn(home)
    await vi.waitFor(() => expect(home.model.requests).toHaveLength(2), 10_000)
    app.kill('SIGKILL')
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 10_000)
  })
})
