// Takes the terminal, and gives it back however the chat ends.
import { constants } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { listTyped } from '#core/sessions'
import { logged } from '#shared/problems'
import { EXIT, print } from '../lib/output.ts'
import { App } from './app.ts'
import { OpenChat, SOURCE } from './open-chat.ts'
import { Screen } from './screen.ts'
import type { ChatSetup } from './setup.ts'
import { welcome } from './welcome.ts'

const HISTORY_LENGTH = 100
const CLOSING_MS = 5000
const LINGER_MS = 200

const killedBy = (signal: 'SIGTERM' | 'SIGHUP') => 128 + constants.signals[signal]

/** Resolves to the exit code. */
export async function runTui(setup: ChatSetup): Promise<number> {
  const chat = new OpenChat(setup)
  await chat.load()
  const { promise: ended, resolve: end, reject: crash } = Promise.withResolvers<number>()
  const screen = new Screen()
  const app = new App(screen, chat, () => end(EXIT.done))
  for (const text of await listTyped(chat.profile, SOURCE, HISTORY_LENGTH).catch(
    logged('reading earlier input', []),
  ))
    app.composer.addToHistory(text)
  await app.status.refresh()

  process.on('uncaughtException', crash)
  process.on('SIGINT', () => app.interrupt())
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => end(killedBy(signal)))
  // On a hang-up the chat ends normally, so that a partial reply is stored.
  const hangUp = () => end(killedBy('SIGHUP'))
  process.stdout.removeAllListeners('error').on('error', hangUp)
  process.stdin.on('error', hangUp).on('end', hangUp)

  try {
    await screen.open()
    for (const block of await welcome(chat)) app.transcript.print(block)
    if (chat.session) app.transcript.replay(chat.session.id, [...chat.history])
    await app.transcript.caughtUp()
    screen.attach(
      (width, height) => app.render(width, height),
      (data) => app.press(data),
    )
    app.status.watch(setup.settings)
    await ended
  } finally {
    await Promise.race([app.close(), sleep(CLOSING_MS, undefined, { ref: false })])
    // The release of the last key would otherwise land in the shell.
    await screen.terminal.drainInput(LINGER_MS, 30)
    screen.close()
  }
  const resume = chat.resumeCommand()
  if (resume) print(`To resume: ${resume}`)
  // A request that nobody waits for any more must not keep the shell waiting.
  setTimeout(() => process.exit(), LINGER_MS).unref()
  return ended
}
