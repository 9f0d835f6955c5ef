import { messageOf, problem } from '#shared/problems'
import { complain, EXIT } from '../lib/output.ts'

/** Replaces any earlier handler with `end`. The default exits at once. */
export function whenOutputIsLost(end: () => void = () => process.exit()): void {
  let isLost = false
  process.stdout.removeAllListeners('error').on('error', (error: NodeJS.ErrnoException) => {
    if (isLost) return
    isLost = true
    // A reader that has seen enough, as `head` does, is no error.
    if (error.code !== 'EPIPE') {
      complain(problem('outputLost', { cause: messageOf(error) }))
      process.once('exit', () => void (process.exitCode = EXIT.failed))
    }
    end()
  })
}
