import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { failure, messageOf } from '#shared/problems'
import type { Env } from './env.ts'
import { GRACE_MS, ProcessTree, send } from './process-tree.ts'
import { CappedText } from './text/capped-text.ts'

const KEPT = { head: 10_000, tail: 20_000 }

export interface ProcessOptions {
  cwd: string
  env: Env
  /** Without it, the process runs for as long as anything holds its output open, and its input stays open. */
  timeoutMs?: number
  signal?: AbortSignal
  /** Without it, a process with a time limit reads the end of its input at once. */
  input?: string
  /** For a caller that sees to what it leaves running. */
  tree?: ProcessTree
  onStart?(this: void, input: Writable | null): void
  onOutput?(this: void, text: string): void
}

export interface ProcessResult {
  /** Both streams, as they arrived. */
  output: string
  stdout: string
  exitCode: number | null
  /** Why the process tree was killed. `lingered`: something outlived the command, holding its output open. */
  killed?: 'timeout' | 'stopped' | 'lingered'
  /** Something that it started was out of reach, and still holds its output open. */
  hasSurvivor?: boolean
}

export async function runProcess(
  file: string,
  args: string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { cwd, env, timeoutMs, signal, input, onOutput } = options
  if (signal?.aborted) return { output: '', stdout: '', exitCode: null, killed: 'stopped' }
  using own = new ProcessTree()
  const tree = options.tree ?? own
  const isOpenEnded = timeoutMs === undefined
  // A detached child has no terminal to prompt on, and its process group can be signalled as a whole.
  const child = spawn(file, args, {
    cwd,
    env: { ...env, ...tree.variables },
    stdio: [input === undefined && !isOpenEnded ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  })
  tree.pid = child.pid
  const ended = Promise.withResolvers<ProcessResult['killed']>()
  const closed = new Promise<undefined>((resolve) => child.once('close', () => resolve(undefined)))
  const [output, stdout] = [new CappedText(KEPT), new CappedText(KEPT)]
  const timers: NodeJS.Timeout[] = []
  const stop = () => ended.resolve('stopped')
  const abandon = () => child.pid && send([-child.pid], 'SIGKILL')
  signal?.addEventListener('abort', stop)
  process.once('exit', abandon)

  try {
    await once(child, 'spawn').catch((error: unknown) => {
      throw failure('shellFailed', { shell: file, cause: messageOf(error) })
    })
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding('utf8').on('data', (text: string) => {
        output.add(text)
        onOutput?.(text)
      })
    child.stdout?.on('data', stdout.add)
    // A process may end without reading its input.
    child.stdin?.on('error', () => undefined)
    if (isOpenEnded) tree.tether()
    else {
      child.stdin?.end(input)
      // Most commands are over before a watchdog would be worth its cost.
      timers.push(
        setTimeout(() => tree.tether(), GRACE_MS),
        setTimeout(() => ended.resolve('timeout'), timeoutMs),
      )
      child.once('exit', () => timers.push(setTimeout(() => ended.resolve('lingered'), GRACE_MS).unref()))
    }
    options.onStart?.(child.stdin)
    const killed = await Promise.race([ended.promise, closed])
    if (killed) await tree.kill()
    const hasSurvivor = killed && (await Promise.race([closed, sleep(GRACE_MS, true, { ref: false })]))
    return { output: String(output), stdout: String(stdout), exitCode: child.exitCode, killed, hasSurvivor }
  } finally {
    for (const timer of timers) clearTimeout(timer)
    signal?.removeEventListener('abort', stop)
    process.off('exit', abandon)
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy()
  }
}
