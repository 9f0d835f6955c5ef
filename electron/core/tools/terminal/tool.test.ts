import { runCommands } from '#testing/commands.ts'
import { isRunning } from '#testing/processes.ts'
import { SessionRuntime } from '../runtime.ts'
import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { shellFor } from '#core/permissions/shell.ts'
import { chatHome } from '#testing/chat.ts'

function user(answer) {
  const asked: string[] = []
  return { asked, ask: async ({ command }) => (asked.push(command), answer) }
}

describe.runIf(process.platform !== 'win32')('in a POSIX shell', () => {
  test('a command runs in the working folder, made on demand, and its output is capped', async () => {
    const home = await chatHome()
    const { replies } = await runCommands(home, [
      'pwd; cat',
      'echo no >&2; exit 3',
      'seq 200000',
      { command: 'pwd', workdir: 'gone' },
    ])
    expect(replies).toMatchObject([
      { success: true, output: home.path('workspace') },
      { success: false, output: 'no', exit_code: 3 },
      { output: expect.stringMatching(/^1\n.*Output cut: 1,258,894 characters.*\n200000$/s) },
      { error: expect.stringContaining('There is no folder') },
    ])
  })

  test('it has the login shell’s PATH and no key', async () => {
    const home = await chatHome(
      {
        '.env': 'PLAIN=hush\nONLY_HERE=hush\nREDACT_SECRETS=true\n',
        login: '#!/bin/sh\necho Welcome\nPATH="$PATH:/from/login" exec /bin/sh -c "$4"\n',
      },
      { config: 'custom_providers:\n  - {name: x, key_env: ODD}\n' },
    )
    chmodSync(home.path('login'), 0o755)
    const keys = ['PLAIN', 'ODD', 'OPENAI_API_KEY', 'GH_TOKEN', 'PGPASSWORD', 'AWS_SECRET_ACCESS_KEY']
    Object.assign(home.env, Object.fromEntries(keys.map((name) => [name, `hush-${name}`])), {
      DATABASE_URL: 'postgres://me:hush@db/x',
      SHELL: home.path('login'),
      CI: 'true',
      GIT_CONFIG_COUNT: '1',
    })
    const { id, replies } = await runCommands(home, ['env'])
    expect(replies[0].output).not.toMatch(/hush|GIT_CONFIG/)
    expect(replies[0].output.split('\n')).toEqual(
      expect.arrayContaining([
        'TALARIA_AGENT=1',
        'CI=true',
        `HERMES_SESSION_ID=${id}`,
        `HERMES_HOME=${home.dir}`,
        expect.stringMatching(/^PATH=.*:\/from\/login$/),
      ]),
    )
  })

  test('stop kills the whole tree, even what left the group or ignores the signal', async () => {
    const home = await chatHome()
    const stop = new AbortController()
    const command = `trap '' TERM; sleep 30 & a=$!; set -m; sleep 30 & echo $$ $a $! > next; mv next pids; wait`
    const running = runCommands(home, [command], { signal: stop.signal })
    await expect.poll(() => home.has('workspace/pids'), { timeout: 10_000 }).toBe(true)
    const pids = home.read('workspace/pids').trim().split(' ')
    expect(pids.map(isRunning)).toEqual([true, true, true])
    stop.abort()
    expect((await running).replies[0].error).toContain('stopped')
    await expect.poll(() => pids.map(isRunning)).toEqual([false, false, false])
  })

  test('a time-out keeps the output so far, and a background process does not hold the turn', async () => {
    const { replies } = await runCommands(await chatHome(), [
      { command: 'echo begun; sleep 30', timeout: 0.5 },
      'sleep 30 & echo $!',
    ])
    expect(replies).toMatchObject([
      { success: false, output: 'begun', error: expect.stringContaining('Timed out') },
      { success: true, note: expect.stringContaining('left running was killed') },
    ])
    expect(isRunning(replies[1].output)).toBe(false)
  })

  test.each([
    ['smart', ['touch a']],
    ['manual', ['ls', 'touch a']],
    ['mistyped', ['ls', 'touch a']],
    ['off', []],
  ])('mode %s asks about %j', async (mode, expected) => {
    const home = await chatHome({}, { config: `approvals:\n  mode: ${mode}\n` })
    const { asked, ask } = user('deny')
    await runCommands(home, ['ls', 'touch a'], { ask })
    expect(asked).toEqual(expected)
    expect(home.has('workspace/a')).toBe(mode === 'off')
  })

  test('an answer holds once, for the session or always, and always never covers a wildcard', async () => {
    const home = await chatHome()
    for (const [answer, times] of [
      ['once', 3],
      ['session', 2],
      ['always', 1],
    ]) {
      const { asked, ask } = user(answer)
      await runCommands(home, ['echo a, b', 'echo a, b'], { ask, runtime: new SessionRuntime() })
      await runCommands(home, ['echo a, b'], { ask, runtime: new SessionRuntime() })
      expect(asked).toHaveLength(Number(times))
    }
    const { asked, ask } = user('always')
    const others = ['echo a, b; echo c', 'echo a, b; echo c', 'echo *']
    await runCommands(home, others, { ask })
    expect(asked).toEqual(others.slice(1))
    expect(home.read('config.yaml')).toMatch(
      /command_allowlist:\s+- ["']?echo a, b["']?\s+- ["']?echo c["']?\n$/,
    )
  })

  test('no answer in time is a no', async () => {
    const home = await chatHome({}, { config: 'approvals:\n  timeout: 1\n' })
    const ask = (_question, _cause, signal) => once(signal, 'abort').then(() => 'deny')
    expect((await runCommands(home, ['touch a'], { ask })).replies[0].error).toContain('did not answer')
    expect(home.has('workspace/a')).toBe(false)
  })

  test('with nobody to ask, only dangerous commands are refused; approvals.deny holds even under --yolo', async () => {
    const home = await chatHome({}, { config: 'approvals:\n  deny: ["ECHO no*"]\n' })
    const commands = ['echo yes', 'true drop table orders', 'true && A=1 /bin/echo  "no" more']
    const ran = async (request = {}) =>
      (await runCommands(home, commands, request)).replies.map(({ success }) => success)
    expect(await ran()).toEqual([true, false, false])
    expect(await ran({ yolo: true })).toEqual([true, true, false])
    const model = { provider: 'custom', baseUrl: home.model.url, model: 'scripted' }
    expect(await ran({ ignoreUserConfig: true, model })).toEqual([true, false, false])
    home.configure('approvals:\n  single_query_mode: approve\n')
    expect(await ran()).toEqual([true, true, true])
  })
})

test('Windows gets Git Bash, or else PowerShell with the command intact', async () => {
  const { host } = await chatHome()
  const windows = { ...host, platform: 'win32' as const, env: { ProgramFiles: 'C:\\Program Files' } }
  expect((await shellFor(windows, 'ls', async () => true)).file).toBe('C:\\Program Files\\Git\\bin\\bash.exe')
  const { file, args } = await shellFor(windows, 'echo "é & 한"', async () => false)
  expect(file).toMatch(/\\powershell\.exe$/)
  expect(Buffer.from(args.at(-1) ?? '', 'base64').toString('utf16le')).toContain('\necho "é & 한"\n')
})

test('no command runs while config.yaml does not parse, even under --ignore-user-config', async () => {
  const home = await chatHome({ 'config.yaml': 'approvals:\n  deny: ["touch *"]\nbroken: [' })
  const model = { provider: 'custom', baseUrl: home.model.url, model: 'scripted' }
  const { replies } = await runCommands(home, ['touch a'], { ignoreUserConfig: true, model })
  expect(replies).toMatchObject([{ success: false, error: expect.stringContaining('config.yaml') }])
  expect(home.has('workspace/a')).toBe(false)
})
