import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { groupDigits } from '#shared/lib'
import { failure, logged, messageOf } from '#shared/problems'
import type { Env } from './env.ts'

const HEAD = 10_000
const TAIL = 20_000
/** How long a process gets to clean up, or to finish writing. */
const GRACE_MS = 1000
const isWindows = process.platform === 'win32'
const run = promisify(execFile)

export interface ProcessOptions {
  cwd: string
  env: Env
  timeoutMs: number
  signal?: AbortSignal
  /** Without it, the process reads the end of its input at once. */
  input?: string
}

export interface ProcessResult {
  /** Both streams, as they arrived. */
  output: string
  stdout: string
  /** Also that of its process group. */
  pid?: number
  exitCode: number | null
  /** Why the process tree was killed. `lingered`: something outlived the command, holding its output open. */
  killed?: 'timeout' | 'stopped' | 'lingered'
}

/** Keeps the start and the end of any amount of text. */
class CappedText {
  private head = ''
  private tail = ''
  private length = 0

  readonly add = (text: string): void => {
    const room = HEAD - this.head.length
    this.head += text.slice(0, room)
    this.tail = (this.tail + text.slice(room)).slice(-TAIL)
    this.length += text.length
  }

  toString(): string {
    const cut = this.length - this.head.length - this.tail.length
    const mark = cut > 0 ? `\n[Output cut: ${groupDigits(cut)} characters are left out here.]\n` : ''
    return (this.head + mark + this.tail).toWellFormed()
  }
}

export async function runProcess(
  file: string,
  args: string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { cwd, env, timeoutMs, signal } = options
  if (signal?.aborted) return { output: '', stdout: '', exitCode: null, killed: 'stopped' }
  // A detached child has no terminal to prompt on, and its process group can be signalled as a whole.
  const child = spawn(file, args, {
    cwd,
    env,
    stdio: [options.input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    detached: !isWindows,
    windowsHide: true,
  })
  const ended = Promise.withResolvers<ProcessResult['killed']>()
  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()))
  const [output, stdout] = [new CappedText(), new CappedText()]
  const timers = [setTimeout(() => ended.resolve('timeout'), timeoutMs)]
  const stop = () => ended.resolve('stopped')
  const abandon = () => child.pid && send([-child.pid], 'SIGKILL')
  signal?.addEventListener('abort', stop)
  process.once('exit', abandon)

  try {
    await once(child, 'spawn').catch((error: unknown) => {
      throw failure('shellFailed', { shell: file, cause: messageOf(error) })
    })
    for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', output.add)
    child.stdout?.on('data', stdout.add)
    // A process may end without reading its input.
    child.stdin?.on('error', () => undefined).end(options.input)
    child.once('exit', () => timers.push(setTimeout(() => ended.resolve('lingered'), GRACE_MS).unref()))
    const killed = await Promise.race([ended.promise, closed.then(() => undefined)])
    if (killed && child.pid) await killTree(child.pid, closed)
    return {
      output: String(output),
      stdout: String(stdout),
      pid: child.pid,
      exitCode: child.exitCode,
      killed,
    }
  } finally {
    for (const timer of timers) clearTimeout(timer)
    signal?.removeEventListener('abort', stop)
    process.off('exit', abandon)
    for (const stream of [child.stdout, child.stderr]) stream?.destroy()
  }
}

export async function killTree(pid: number, closed: Promise<void>): Promise<void> {
  if (isWindows) {
    await run('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }).catch(
      logged('killing a process tree'),
    )
    return
  }
  const targets = [-pid, ...(await strays(pid))]
  send(targets, 'SIGTERM')
  await Promise.race([closed, sleep(GRACE_MS)])
  send(targets, 'SIGKILL')
}

/** The descendants that have left the group, and so would miss its signal. */
async function strays(leader: number): Promise<number[]> {
  const listing = await run('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=']).catch(
    logged('listing processes'),
  )
  const rows = (listing?.stdout.trim().split('\n') ?? []).map((line) => {
    const [pid = 0, parent = 0, group = 0] = line.trim().split(/\s+/).map(Number)
    return { pid, parent, group }
  })
  const tree = new Set(rows.filter(({ group }) => group === leader))
  for (const member of tree) for (const row of rows) if (row.parent === member.pid) tree.add(row)
  return [...tree].filter(({ group }) => group !== leader).map(({ pid }) => pid)
}

function send(targets: number[], signal: NodeJS.Signals): void {
  for (const target of targets) {
    try {
      process.kill(target, signal)
    } catch {
      // It has ended already.
    }
  }
}
