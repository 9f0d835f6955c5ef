import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { inert } from '#shared/lib'
import { EXIT } from '../lib/output.ts'

/** One line from the terminal, or nothing if its input closes. */
export async function ask(question: string, { hidden = false } = {}): Promise<string> {
  const output = hidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stderr
  const terminal = createInterface({ input: process.stdin, output, terminal: true })
  terminal.once('SIGINT', () => process.exit(EXIT.interrupted))
  const ended = new Promise<string>((done) => terminal.once('close', () => done('')))
  if (hidden) process.stderr.write(question)
  // The question rejects on Ctrl-D.
  const answer = await Promise.race([terminal.question(inert(question)).catch(() => ''), ended])
  terminal.close()
  if (hidden) process.stderr.write('\n')
  return answer.trim()
}
