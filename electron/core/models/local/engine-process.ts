// Manages the inference process: starts it on demand, runs one job at a time, and ends it when idle.
import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { Socket } from 'node:net'
import { serialQueue } from '#core/platform'
import { oneLine } from '#shared/lib'
import { failure, Failure, messageOf } from '#shared/problems'
import { engineRuntime } from './engine-runtime.ts'
import type { EngineSetup, FromEngine, Job, Progress, ToEngine } from './protocol.ts'

const IDLE_MS = { generate: 10 * 60_000, measure: 10_000 }
/** The only variables that the process inherits, so that it holds no keys. */
const INHERITED =
  /^(PATH|HOME|USERPROFILE|SYSTEMROOT|WINDIR|TMPDIR|TE?MP|DISPLAY|(LD|DYLD)_LIBRARY_PATH|(XDG|VK|GGML)_\w+)$/i

export type Outcome = Extract<FromEngine, { type: 'generated' | 'measured' }>

interface Running {
  key: string
  child: ChildProcess
  /** Resolves to why it ended. */
  ended: Promise<Failure>
  hasModel: boolean
}

type OnProgress = (progress: Progress) => void

const stopped = () => new Error('It was stopped')

class EngineProcess {
  private running?: Running
  private readonly inTurn = serialQueue()
  private idle?: NodeJS.Timeout

  /** It rejects as soon as the signal aborts; the process winds the job down before it takes the next. */
  run(setup: EngineSetup, job: Job, signal?: AbortSignal, onProgress?: OnProgress): Promise<Outcome> {
    if (signal?.aborted) return Promise.reject(stopped())
    const done = this.inTurn(() => this.send(setup, job, signal, onProgress))
    return new Promise((resolve, reject) => {
      const abort = () => reject(stopped())
      signal?.addEventListener('abort', abort)
      void done.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
    })
  }

  /** Ends the process after its current job, once it has saved the conversation's state. */
  close(): Promise<void> {
    return this.inTurn(() => this.end(true))
  }

  /** Ends the process after its current job, without saving. */
  forget(): Promise<void> {
    return this.inTurn(() => this.end(false))
  }

  private async send(
    setup: EngineSetup,
    job: Job,
    signal?: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<Outcome> {
    signal?.throwIfAborted()
    clearTimeout(this.idle)
    // Another model gets another process, which is the one sure way to free the memory.
    const key = JSON.stringify(setup)
    if (job.type === 'generate' && this.running?.hasModel && this.running.key !== key) {
      await this.end(true)
      // Saving takes seconds, and a stop that came meanwhile would reach no listener below.
      signal?.throwIfAborted()
    }
    const running = (this.running ??= this.start(setup))
    if (job.type === 'generate') Object.assign(running, { key, hasModel: true })

    const { child, ended } = running
    const tell = (message: ToEngine) => child.send(message, () => undefined)
    const stop = () => tell({ type: 'stop' })
    const { promise: answered, resolve } = Promise.withResolvers<Outcome | Failure>()
    const onMessage = (message: FromEngine) => {
      if (message.type === 'failed') resolve(new Failure(message.problem))
      else if (message.type === 'generated' || message.type === 'measured') resolve(message)
      else if (!signal?.aborted) onProgress?.(message)
    }

    hold(child, true).on('message', onMessage)
    signal?.addEventListener('abort', stop)
    tell({ ...job, setup })
    const outcome = await Promise.race([answered, ended])
    signal?.removeEventListener('abort', stop)
    hold(child, false).off('message', onMessage)
    this.idle = setTimeout(
      () => void this.close(),
      IDLE_MS[running.hasModel ? 'generate' : 'measure'],
    ).unref()
    if (outcome instanceof Failure) throw outcome
    return outcome
  }

  private start({ path }: EngineSetup): Running {
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name))
    const { execPath, entry } = engineRuntime()
    const child = fork(entry, {
      execPath,
      env: { ...Object.fromEntries(inherited), ELECTRON_RUN_AS_NODE: '1' },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    let said = ''
    child.stderr?.on('data', (chunk: Buffer) => (said = (said + chunk.toString()).slice(-2000)))
    // Lets the process save its state when a command is about to exit.
    const beforeExit = () => void this.close()
    process.once('beforeExit', beforeExit)

    const ended = once(child, 'exit')
      .then(
        ([code, signal]: unknown[]) => crash(path, String(signal ?? code), said),
        (error: unknown) => crash(path, messageOf(error), said),
      )
      .finally(() => {
        process.off('beforeExit', beforeExit)
        if (this.running?.child === child) this.running = undefined
      })
    return { key: '', child, ended, hasModel: false }
  }

  private async end(keep: boolean): Promise<void> {
    clearTimeout(this.idle)
    if (!this.running) return
    const { child, ended } = this.running
    hold(child, true)
    if (keep && child.connected) child.disconnect()
    else child.kill('SIGKILL')
    await ended
  }
}

/** The child keeps this process alive only while it is working. */
function hold(child: ChildProcess, held: boolean): ChildProcess {
  for (const handle of [child, child.channel, child.stderr instanceof Socket ? child.stderr : undefined]) {
    if (held) handle?.ref()
    else handle?.unref()
  }
  return child
}

function crash(path: string, ending: string, said: string): Failure {
  // SIGKILL is how the system ends a process that runs out of memory.
  if (ending === 'SIGKILL' || /bad_alloc|out of memory|failed to allocate/i.test(said))
    return failure('localKilled', { path })
  const complaint = said.split('\n').findLast((line) => /error|assert|fail/i.test(line))
  return failure('localCrashed', {
    path,
    detail: oneLine([ending, complaint].filter(Boolean).join(': ')).slice(0, 300),
  })
}

/** One for this program, whatever the profile: two would hold the model in memory twice. */
export const engine = new EngineProcess()
