import { chmodSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { findEdit, setEditState } from '#core/agent/file-edits.ts'
import { listReceipts } from '#core/changes/inbox.ts'
import { GATED } from '#testing/changes.ts'
import { chatHome } from '#testing/chat.ts'
import { runCommands, user } from '#testing/commands.ts'

describe.runIf(process.platform !== 'win32')('a question about a command', () => {
  test('says why it is asked and what is dangerous, and a no carries its reason', async () => {
    const home = await chatHome()
    const { ask, questions } = user({ reason: 'Stash it first.' })
    const { replies } = await runCommands(
      home,
      ['ls && npm test -- a', 'git status; git reset --hard', 'echo `ls`'],
      { ask },
    )
    expect(questions).toMatchObject([
      {
        why: { message: expect.stringContaining('“npm test -- a”') },
        prefixes: ['npm test *'],
        offers: expect.arrayContaining(['always', 'prefix', 'freely']),
      },
      { danger: { message: 'Dangerous: Losing Git work, in “git reset --hard”.' }, offers: ['once', 'deny'] },
      { offers: ['once', 'session', 'deny', 'freely'] },
    ])
    expect(replies[1]).toMatchObject({ refused: true, error: expect.stringContaining('Stash it first.') })
  })

  test('a stored prefix covers each part that begins so, and nothing else', async () => {
    const home = await chatHome({}, { config: 'command_allowlist: ["git *", "mkdir exact"]\n' })
    const { ask, asked } = user('prefix', 'deny')
    const passing = ['touch', 'touch b c && ls | wc -l 2>&1', 'git --version', 'mkdir exact']
    const asking = [
      'touchy',
      'touch a; mkdir b',
      'touch a > b',
      'touch $(mkdir b)',
      'touch `ls`',
      'X=1 touch a',
      'touch a &',
      'touch "a',
      'for a in b; do touch a; done',
      'mkdir exact more',
      'git reset --hard',
      'git push',
    ]
    await runCommands(home, ['touch a', ...passing, ...asking], { ask })
    expect(asked()).toEqual(['touch a', ...asking])
  })

  test('no prefix is offered that would allow anything', async () => {
    const { ask, questions } = user('deny')
    const commands = [
      'python3 a.py',
      'bash a.sh',
      'env make',
      'git -C a gc',
      'npm exec a',
      'uv run python a',
      'rm a',
      'npm run build --x',
      'python3 -m pytest a',
    ]
    await runCommands(await chatHome(), commands, { ask })
    expect(questions.flatMap(({ prefixes }) => prefixes)).toEqual(['npm run build *', 'python3 -m pytest *'])
  })
})

test('with memory approval on, a context file asks or is refused; with it off, it has a receipt', async () => {
  const home = await chatHome({}, { config: GATED })
  const write = (request, path = 'AGENTS.md') =>
    home.call('write_file', { path, content: 'Be brief.' }, request)
  const { ask, questions } = user('deny')
  expect([
    await write({ ask, yolo: true }),
    await write({ source: 'cli', yolo: true }, 'src/CLAUDE.md'),
  ]).toMatchObject([{ refused: true }, { refused: true }])
  expect([questions, home.list('workspace')]).toMatchObject([[{ why: { code: 'askContextFile' } }], []])
  home.configure('')
  await write({})
  await runCommands(home, ['echo More >> AGENTS.md'], { yolo: true })
  expect(await listReceipts(home.profile)).toMatchObject(
    [1, 2].map(() => ({ status: 'saved', target: 'AGENTS.md' })),
  )
})

test('a file with a key is edited and reverted through its mask, which is written nowhere', async () => {
  const KEY = 'key-0123456789abcdef'
  const home = await chatHome({
    '.env': `SERVICE_API_KEY=${KEY}\n`,
    'workspace/app.ini': `key=${KEY}\nport=1\n`,
  })
  const [mask] = /\[masked key \w+\]/.exec((await home.call('read_file', { path: 'app.ini' })).content)
  home.model.reply({
    calls: [{ name: 'write_file', input: { path: 'app.ini', content: `key=${mask}\nport=2\n` } }],
  })
  const { id, messages } = await home.say('Edit it')
  expect(home.read('workspace/app.ini')).toBe(`key=${KEY}\nport=2\n`)
  await setEditState(
    home.profile,
    await findEdit(home.profile, id, messages.find(({ callId }) => callId).callId),
    'reverted',
  )
  expect(home.read('workspace/app.ini')).toBe(`key=${KEY}\nport=1\n`)

  const elsewhere = {
    write_file: { path: 'b', content: mask },
    terminal: { command: `echo '${mask}' > b` },
    memory: { action: 'add', content: mask },
  }
  for (const [name, input] of Object.entries(elsewhere))
    expect((await home.call(name, input, { yolo: true })).error, name).toContain('mask of a key')
  expect([home.has('workspace/b'), home.read('talaria/sessions.db').includes(KEY)]).toEqual([false, false])
})

test('a password that is a plain word is masked only where it is given as one', async () => {
  const compose = 'image: postgres:16\nPOSTGRES_PASSWORD: postgres\nurl: postgresql://app:postgres@db\n'
  const home = await chatHome({ '.env': 'POSTGRES_PASSWORD=postgres\n', 'workspace/a.yml': compose })
  const { content } = await home.call('read_file', { path: 'a.yml' })
  expect(content.replace(/\[masked key \w+\]/g, '*')).toBe(
    '1|image: postgres:16\n2|POSTGRES_PASSWORD: *\n3|url: postgresql://app:*@db',
  )
})

describe.runIf(process.platform !== 'win32')('a pre_tool_call guard', () => {
  async function guarded(script, { entry = '', more = 'hooks_auto_accept: true\n' } = {}) {
    const config = `hooks:\n  pre_tool_call:\n    - {command: "~/guard.sh 'an argument'", matcher: write_file|patch${entry}}\n${more}`
    const home = await chatHome({ '../user/guard.sh': `#!/bin/sh\n${script}\n` }, { config })
    chmodSync(home.path('../user/guard.sh'), 0o755)
    return {
      ...home,
      attempt: (request) => home.call('write_file', { path: 'a', content: 'A' }, { yolo: true, ...request }),
    }
  }

  test('gets Hermes’s payload once the user has agreed, in Hermes’s file', async () => {
    const home = await guarded('cat > "$HOME/payload"; echo "$1" >&2', { more: '' })
    expect([await home.attempt(), home.has('../user/payload')]).toMatchObject([
      { error: expect.stringContaining('has not agreed') },
      false,
    ])
    expect((await home.cli(['doctor'])).stdout).toMatch(/!! +Can the guards.*\n.*has not agreed/)
    const { ask, questions } = user('always')
    expect([await home.attempt({ ask }), await home.attempt()]).toMatchObject([
      { success: true },
      { success: true },
    ])
    expect(questions).toMatchObject([{ kind: 'hook' }])
    expect(JSON.parse(home.read('../user/payload'))).toMatchObject({
      hook_event_name: 'pre_tool_call',
      tool_name: 'write_file',
      tool_input: { path: 'a' },
      cwd: home.path('workspace'),
    })
    expect(JSON.parse(home.read('shell-hooks-allowlist.json')).approvals).toMatchObject([
      { event: 'pre_tool_call', command: "~/guard.sh 'an argument'" },
    ])
  })

  test.each([
    [`echo '{"decision": "block", "reason": "Not today"}'`, 'Not today'],
    [`echo '{"action": "block", "message": "Nor tomorrow"}'; exit 2`, 'Nor tomorrow'],
    ['echo Crashed >&2; exit 1', 'exit 1: Crashed'],
    ['echo block', 'gave no answer'],
    ['sleep 5', 'timeout 1 s'],
  ])('stops the tool after: %s', async (script, cause) => {
    const home = await guarded(script, { entry: ', timeout: 1' })
    expect([(await home.attempt()).error, home.has('workspace/a')]).toEqual([
      expect.stringContaining(cause),
      false,
    ])
    expect((await home.call('skills_list', {})).success).toBe(true)
  })

  test('cannot be changed by the agent, stops the tools if it is miswritten, and other hooks are not ignored in silence', async () => {
    const home = await guarded('true')
    expect((await home.call('write_file', { path: '~/guard.sh', content: '' }, { yolo: true })).success).toBe(
      false,
    )
    home.configure('hooks: {pre_tool_call: ~/guard.sh, post_tool_call: [{command: a}]}\n')
    expect((await home.attempt()).error).toContain('is not a list')
    expect((await home.say('Hello')).warnings).toMatchObject([{ code: 'hooksNotRun' }])
  })
})
