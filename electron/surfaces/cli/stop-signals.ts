import { attempt, unwrap } from '#shared/problems'
import { explain } from '../lib/advice.ts'
import { EXIT, note } from '../lib/output.ts'

/** One Ctrl-C can arrive twice: from the terminal, and from a parent such as npm that passes it on. */
const ECHO_MS = 1000

/** Asks a command to stop in good order. A later Ctrl-C ends it at once. */
export function onStopSignal(stop: () => void): void {
  let askedAt: number | undefined
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => {
      askedAt ??= performance.now()
      if (signal === 'SIGINT' && performance.now() - askedAt > ECHO_MS) process.exit(EXIT.interrupted)
      stop()
    })
}

export function stopSignal(): AbortSignal {
  const stop = new AbortController()
  onStopSignal(() => stop.abort())
  return stop.signal
}

/** Resolves to undefined if the user stopped the work, after saying so and setting the exit code. */
export async function unlessStopped<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  message?: string,
): Promise<Value | undefined> {
  const signal = stopSignal()
  const outcome = await attempt(() => work(signal))
  if (outcome.ok || !signal.aborted) return unwrap(outcome)
  note(message ?? explain(outcome.problem))
  process.exitCode = EXIT.interrupted
  return undefined
}
