// Carries out the slash commands that act on the open chat, and hands the others to the core.
import { loadThread, threadKey, threadOf } from '#renderer/features/sessions'
import { call } from '#renderer/lib/ipc.ts'
import { showSession } from '#renderer/lib/navigation.ts'
import { brokeOff, readCommand, readModelArgument, type ChatAction, type CommandOutput } from '#shared/chat'
import { failure, phrase, type Phrase } from '#shared/problems'
import { lastSaid } from './items.ts'
import { regenerate } from './resend.tsx'
import { send } from './send.ts'

interface OpenChat {
  profile: string
  sessionId?: string
  pickModel(this: void): void
  /** Gives the composer back to the user, before work that takes a while. */
  release(this: void): void
}

const ACTIONS: Record<ChatAction, (chat: OpenChat, argument: string) => Promise<Phrase | void>> = {
  new: async ({ profile }) => showSession(profile, undefined),

  async model({ profile, sessionId, pickModel }, argument) {
    if (!argument) return pickModel()
    const { model, provider } = readModelArgument(argument)
    await call('session.setModel', { profile, sessionId, choice: { provider, model } })
    if (sessionId) await loadThread(profile, sessionId)
    return phrase('commandModelSet', { model })
  },

  async compress({ profile, sessionId, release }) {
    if (!sessionId) throw failure('nothingToCompress')
    release()
    return phrase('commandCompressed', await call('session.compress', { profile, sessionId }))
  },

  async retry({ profile, sessionId }) {
    const { messages, running } = threadOf(threadKey(profile, sessionId))
    if (running) throw failure('turnRunning')
    if (!sessionId || !lastSaid(messages)) return phrase('commandNothingToRetry')
    return brokeOff(messages) ? send(profile, sessionId) : regenerate({ profile, sessionId })
  },
}

export async function runCommand(chat: OpenChat, text: string): Promise<CommandOutput | undefined> {
  const { command, argument } = readCommand(text)
  if (command.kind !== 'chat') return call('chat.command', { profile: chat.profile, text })
  const line = await ACTIONS[command.action](chat, argument)
  return line ? { lines: [line], problems: [] } : undefined
}
