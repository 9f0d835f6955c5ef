import { EXIT } from '../lib/output.ts'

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
