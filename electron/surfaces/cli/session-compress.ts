import type { Command } from 'commander'
import { groupDigits } from '#shared/lib'
import { EXIT, print, printJson, warn } from '../lib/output.ts'
import { profileOf, type JsonOption } from './context.ts'
import { jsonCommand } from './subcommand.ts'

export function defineCompress(session: Command): void {
  jsonCommand(
    session,
    'compress <id>',
    "replace a session's earlier messages with a summary; the transcript stays whole",
  ).action(async (id: string, { json }: JsonOption) => {
    const { Conversation } = await import('#core/conversation/conversation.ts')
    const stop = new AbortController()
    process.on('SIGINT', () => stop.abort())
    try {
      await using chat = new Conversation(await profileOf(session), {
        source: 'cli',
        resume: id,
        onEvent: (event) => event.type === 'warning' && warn([event.problem]),
      })
      const sizes = await chat.compress(stop.signal)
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
