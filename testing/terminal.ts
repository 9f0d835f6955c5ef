// The built command line in a real pseudo-terminal, with xterm.js reading the screen.
import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import xterm from '@xterm/headless'
import { projectDir } from './scratch.ts'

export const KEYS = {
  enter: '\r',
  newLine: '\n',
  tab: '\t',
  escape: '\x1b',
  up: '\x1b[A',
  down: '\x1b[B',
  ctrlC: '\x03',
  ctrlD: '\x04',
}

export const talaria = [process.execPath, join(projectDir, 'bin', 'talaria.js')]

/** Call `close` when done. `background` is what the terminal says its colour is, as "ffff/ffff/ffff". */
export function startTerminal(
  scratch,
  args,
  { env = {}, cwd = scratch.userHome, columns = 80, rows = 24, background = '', program = talaria } = {},
) {
  const bridge = spawn(
    'python3',
    [join(import.meta.dirname, 'terminal.py'), `${columns}`, `${rows}`, ...program, ...args],
    {
      cwd,
      env: { ...scratch.env, TERM: 'xterm-256color', ...env },
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  )
  const order = (fields) => void bridge.stdin.write(`${JSON.stringify(fields)}\n`)
  bridge.stdin.on('error', () => undefined)
  const type = (keys) => order({ keys })

  const emulator = new xterm.Terminal({ cols: columns, rows, scrollback: 100_000, allowProposedApi: true })
  emulator.onData(type)
  emulator.parser.registerOscHandler(11, () => {
    if (background) type(`\x1b]11;rgb:${background}\x07`)
    return true
  })

  const chunks: Buffer[] = []
  /** `modesKept`: echo, line editing and the rest are as they were before the program ran. */
  const exited = new Promise<{ code: number; modesKept: boolean }>((resolve) => {
    createInterface(bridge.stdout).on('line', (line) => {
      const { output, ...end } = JSON.parse(line)
      const bytes = Buffer.from(output ?? '', 'base64')
      chunks.push(bytes)
      emulator.write(bytes, () => output === undefined && resolve(end))
    })
  })

  function linesFrom(first) {
    const { active } = emulator.buffer
    const rest = Array.from({ length: active.length - first }, (_, at) => active.getLine(first + at))
    return rest
      .map((line) => line?.translateToString(true).trimEnd())
      .join('\n')
      .trimEnd()
  }
  /** What is in view. */
  const screen = () => linesFrom(emulator.buffer.active.baseY)
  /** That, and all that has scrolled out of view. */
  const text = () => linesFrom(0)

  async function until(holds, what) {
    for (const deadline = Date.now() + 30_000; !holds(); await sleep(20))
      if (Date.now() > deadline) throw new Error(`The terminal never ${what}:\n${text()}`)
  }
  const has = (wanted) => (typeof wanted === 'string' ? screen().includes(wanted) : wanted.test(screen()))
  const shows = (wanted) => until(() => has(wanted), `showed ${wanted}`)

  return {
    emulator,
    exited,
    screen,
    text,
    /** Every byte that the program wrote. */
    raw: () => Buffer.concat(chunks).toString(),
    shows,
    hides: (unwanted) => until(() => !has(unwanted), `dropped ${unwanted}`),
    /** Waits until the chat takes a message and has nothing under way. */
    idle: () => shows('Ask anything'),
    type,
    send: (message) => type(message + KEYS.enter),
    paste: (pasted) => type(`\x1b[200~${pasted}\x1b[201~`),
    /** Waits until a question listens, and answers it by its letter. */
    async answer(letter) {
      await shows('Enter confirms')
      const before = chunks.length
      type(letter + KEYS.enter)
      const asksAgain = () => Buffer.concat(chunks.slice(before)).includes('Enter confirms')
      await until(() => !has('Enter confirms') || asksAgain(), 'took the answer')
    },
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows)
      order({ size: [newColumns, newRows] })
    },
    signal: (name) => order({ signal: constants.signals[name] }),
    /** As when the terminal's window is closed. */
    hangUp: () => order({ hangUp: true }),
    close: () => void bridge.stdin.end(),
  }
}
