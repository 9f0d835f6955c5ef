import { loadThread } from '#renderer/features/sessions'
import { call, showSession } from '#renderer/lib'
import { isCommand, readCommand, runsAside, type CommandOutput } from '#shared/chat'
import { resend } from './resend.tsx'
import { sendDraft } from './send.ts'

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
  if (sessionId && isCommand(text) && readCommand(text).command.name === '/compress') release()
  const output = await call('chat.command', { profile, sessionId, text })
  const { opens, retrial } = output
  if (sessionId && !runsAside(text)) await loadThread(profile, sessionId)
  if (opens === 'newChat') showSession(profile, undefined)
  if (opens === 'models') pickModel()
  if (retrial)
    await (sessionId
      ? resend({ profile, sessionId }, retrial)
      : sendDraft(profile, undefined, retrial.said.text))
  const isEmpty = Object.values(output)
    .flat()
    .every((part) => part === undefined)
  return (opens ?? retrial) || isEmpty ? undefined : output
}
