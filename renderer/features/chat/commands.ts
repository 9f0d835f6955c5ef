import { loadThread } from '#renderer/features/sessions'
import { call, showSession } from '#renderer/lib'
import { readCommand, type CommandOutput } from '#shared/chat'
import { resend } from './resend.tsx'

interface OpenChat {
  profile: string
  sessionId?: string
  pickModel(this: void): void
  /** Unlocks the composer before slow work. */
  release(this: void): void
}

/** Runs a slash command in the core, applies its effects on the window, and returns any output to show. */
export async function runCommand(
  { profile, sessionId, pickModel, release }: OpenChat,
  text: string,
): Promise<CommandOutput | undefined> {
  const { command } = readCommand(text)
  if (sessionId && command.name === '/compress') release()
  const output = await call('chat.command', { profile, sessionId, text })
  const { opens, retrial } = output
  if (sessionId && command.kind === 'chat') await loadThread(profile, sessionId)
  if (opens === 'newChat') showSession(profile, undefined)
  if (opens === 'models') pickModel()
  if (sessionId && retrial) await resend({ profile, sessionId }, retrial)
  return (opens ?? retrial) ? undefined : output
}
