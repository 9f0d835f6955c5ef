import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { chatHome, never } from '#testing/chat.ts'
import { openAiChunk, remember } from '#testing/model-server.ts'
import { pendingRecord, skillText } from '#testing/scratch.ts'
import { lastSent, openChat } from '#testing/terminal-fixture.ts'
import { KEYS, startTerminal, talaria } from '#testing/terminal.ts'

const slowly = (pieces) => ({
  async raw(response) {
    for (const content of pieces) {
      response.write(openAiChunk({ content }))
      await sleep(5)
    }
    response.write(`${openAiChunk({}, 'stop')}data: [DONE]\n\n`)
  },
})
const numbered = (count, line) => Array.from({ length: count }, (_, at) => line(at))

test.each([
  ['SIGTERM', (chat) => chat.signal('SIGTERM'), { code: 143, modesKept: true }],
  ['SIGHUP', (chat) => chat.signal('SIGHUP'), { code: 129, modesKept: true }],
  ['Ctrl-D', (chat) => chat.type(KEYS.ctrlD), { code: 0, modesKept: true }],
  ['a closed terminal', (chat) => chat.hangUp(), { code: 129, modesKept: false }],
])(
  '%s in the middle of a reply stores its text and leaves the terminal as it was',
  async (_, end, ending) => {
    const home = await chatHome()
    home.model.reply({ text: 'Half an answer', hold: never })
    const chat = await openChat(home)
    chat.send('Go')
    await chat.shows('Half an answer')
    end(chat)
    expect(await chat.exited).toEqual(ending)
    const [{ id }] = await listSessions(home.profile)
    expect((await listMessages(home.profile, id)).at(-1)).toMatchObject({
      text: 'Half an answer',
      stop: 'stopped',
    })
    // Nothing can be written to a terminal that is gone.
    expect(chat.emulator.modes.bracketedPasteMode).toBe(!ending.modesKept)
    expect(chat.text().endsWith(`--resume ${id}`)).toBe(ending.modesKept)
    expect(chat.raw().lastIndexOf('\x1b[?25h')).toBeGreaterThan(chat.raw().lastIndexOf('\x1b[?25l'))
    expect((await home.cli(['chat', '-c', '-q', 'Go on'])).code).toBe(0)
  },
)

test('Ctrl-Z gives the shell back, and fg the chat', async () => {
  const home = await chatHome()
  const shell = startTerminal(home, [], {
    program: ['bash', '--norc', '-i'],
    env: { NODE: talaria[0], BIN: talaria[1] },
  })
  onTestFinished(shell.close)
  shell.send('"$NODE" "$BIN" chat')
  await shell.idle()
  shell.type('draft\x1a')
  await shell.shows('Stopped')
  shell.send('fg')
  await shell.shows(/Stopped[^]*› draft/)
  shell.type(KEYS.enter)
  await shell.shows('  OK')
  expect(lastSent(home.model)).toBe('draft')
})

test('wide characters line up, in a table, at the cursor and after a resize', async () => {
  const home = await chatHome()
  const prose = '한국어와日本語と中文'.repeat(12)
  home.model.reply({ text: `| 이름 | b |\n|--|--|\n| 日本語 | abc |\n\n${prose}` })
  const chat = await openChat(home)
  chat.send('Go')
  await chat.shows('中文')
  await chat.idle()
  expect(chat.screen()).toContain('│ 이름   │ b   │\n  ├────────┼─────┤\n  │ 日本語 │ abc │')
  chat.type('한글a')
  await chat.shows('› 한글a')
  await expect.poll(() => chat.emulator.buffer.active.cursorX).toBe(7)

  chat.resize(5, 3)
  await chat.shows(/^─{5}\n› /m)
  for (const columns of [31, 12, 120]) {
    chat.resize(columns, 20)
    await chat.shows(new RegExp(`^─{${columns}}\n› 한글a\n─{${columns}}\n.*MEMORY`, 'm'))
    const { active } = chat.emulator.buffer
    await expect
      .poll(() => numbered(active.length, (row) => active.getLine(row).isWrapped))
      .not.toContain(true)
    expect(chat.text().replace(/\s/g, '').split(prose)).toHaveLength(2)
  }
})

test('a reply taller than the screen is printed once, whole, and clears nothing', async () => {
  const home = await chatHome()
  const rows = numbered(40, (at) => `| row${at} | ${'w'.repeat(at + 1)} |\n`)
  const code = numbered(40, (at) => `code${at}\n\n`)
  const items = numbered(30, (at) => [`${at + 1}`, `. item${at}\n\n`]).flat()
  home.model.reply(
    slowly([
      '| a | b |\n|-|-|\n',
      ...rows,
      '\n```\n',
      ...code,
      '```\n',
      ...items,
      'See [it][1].\n\n',
      'End.\n\n[1]: https://example.com/x',
    ]),
  )
  const chat = await openChat(home)
  chat.send('Go')
  await chat.shows('[1]: https://example.com/x')
  await chat.idle()
  const expected = [
    numbered(40, (at) => `row${at}`),
    numbered(40, (at) => `code${at}`),
    numbered(30, (at) => `${at + 1}. item${at}`),
  ]
  expect(chat.text().match(/row\d+|code\d+|\d+\. item\d+/g)).toEqual(expected.flat())
  expect(chat.raw()).not.toContain('\x1b[2J')
})

test('no text from a model, a tool or a skill drives the terminal', async () => {
  const codes = '\x1b]0;owned\x07\x1b[2J\x9b31m\x1b[?1049h\b\r\u202e'
  const files = { 'skills/odd/SKILL.md': skillText('odd', 'Body', '"a\\e]0;owned\\a"') }
  const home = await chatHome({ ...files, ...pendingRecord('ab12cd34', 'memory', remember(codes).input) })
  const calls = [
    { name: 'write_file', input: { path: 'f.txt', content: codes } },
    { name: 'terminal', input: { command: `sort f.txt # ${codes}` } },
    { name: 'read_file', input: { path: codes } },
    { name: codes, input: {} },
    remember('a\x1b]0;owned\x07'),
  ]
  home.model.reply({ calls }, slowly([...codes.split(''), ' &#27;[2J &#x9b; [a](http://x/\x1b[2J) End.']))
  const chat = await openChat(home, [], { env: { NO_COLOR: '1' } })
  chat.type('/od')
  await chat.shows('owned')
  chat.type(KEYS.ctrlC)
  chat.send('Go')
  await chat.answer('y')
  await chat.shows('End.')
  chat.send('/memory diff ab12cd34')
  await chat.shows('+ \\u001b]0;owned')
  expect(chat.text()).toMatch(/\\u001b]0;owned\\u0007.*\\u009b31m[^]*End\./)
  for (const code of ['\x1b]0;', '\x1b[2J', '\x9b', '\x1b[?1049h', '\b', '\u202e'])
    expect(chat.raw()).not.toContain(code)
  // NO_COLOR: nothing but resets.
  expect(
    chat
      .raw()
      .split('\x1b')
      .filter((part) => /^\[[1-9][\d;]*m/.test(part)),
  ).toEqual([])
})

test.each([
  ['ffff/ffff/ffff', 34],
  ['0000/0000/0000', 36],
])('on a background of %s the accent is colour %i', async (background, color) => {
  const chat = await openChat(await chatHome(), [], { background })
  await expect.poll(() => (chat.type('a'), chat.raw())).toContain(`\x1b[${color}m› `)
})

test('it does not open without a terminal, for the agent, or on what it cannot use', async () => {
  const home = await chatHome()
  expect(await home.cli(['chat'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('interactive terminal'),
  })
  for (const [flags, env, code, reason] of [
    [[], { TALARIA_AGENT: '1' }, 1, 'The agent may not'],
    [['-Q'], {}, 2, 'there is no query'],
    [['--resume', 'nope'], {}, 1, 'nope'],
    [['-s', 'nope'], {}, 1, 'nope'],
  ] as const) {
    const refused = startTerminal(home, ['chat', ...flags], { env })
    onTestFinished(refused.close)
    expect(await refused.exited).toEqual({ code, modesKept: true })
    expect(refused.text()).toMatch(new RegExp(`^error: .*${reason}`))
  }
})
