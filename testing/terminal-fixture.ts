import { onTestFinished } from 'vitest'
import { startTerminal } from './terminal.ts'

/** `talaria chat` in a terminal that closes with the test, ready for its first message. */
export async function openChat(home, flags: string[] = [], options = {}) {
  const terminal = startTerminal(home, ['chat', ...flags], options)
  onTestFinished(terminal.close)
  await terminal.idle()
  return terminal
}

/** The user's words in the latest request, without the context that rides with them. */
export const lastSent = ({ requests }) =>
  requests
    .at(-1)
    .body.messages.at(-1)
    .content.replace(/^<context>.*<\/context>\n\n/s, '')
