import type { Command } from 'commander'
import { groupDigits } from '#shared/lib'
import { EXIT, print, printJson, warn } from '../lib/output.ts'
import { profileOf, type JsonOption } from './context.ts'

export function defineCompress(session: Command): void {
  session
    .command('compress <id>')
    .description("replace a session's earlier messages with a summary; the transcript stays whole")
    .option('--json', 'print JSON')
    .action(async (id: string, { json }: JsonOption) => {
      const { compressSession } = await import('#core/agent/session-actions.ts')
      const stop = new AbortController()
      process.on('SIGINT', () => stop.abort())
      try {
        const sizes = await compressSession(await profileOf(session), id, {
          source: 'cli',
          signal: stop.signal,
          onEvent: (event) => event.type === 'warning' && warn([event.problem]),
        })
        if (json) printJson({ id, ...sizes })
        else
          print(
            `Compressed from about ${groupDigits(sizes.before)} tokens to about ${groupDigits(sizes.after)}.`,
          )
      } catch (error) {
        if (!stop.signal.aborted) throw error
        process.exitCode = EXIT.interrupted
      }
    })
}
