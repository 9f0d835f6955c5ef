// Hermes's `quick_commands`: the user's own slash commands, which run a shell command or stand for another message.
import { keyMaskOf, type Settings } from '#core/config'
import { ensureFolder, shellFor, toolEnvironment } from '#core/permissions'
import { runProcess } from '#core/platform'
import { printable } from '#core/tools'
import { isCommand, type CommandOutput, type Completion } from '#shared/chat'
import { phrase, problem } from '#shared/problems'
import { Conversation } from './conversation.ts'

const SECONDS = 30

/** One that is named like a built-in command is never reached. */
export const quickCommands = ({ config }: Settings): Completion[] =>
  Object.entries(config.quick_commands)
    .map(([name, { description, command, target }]) => ({
      name: `/${name}`,
      argument: '',
      about: phrase('verbatim', { text: description || target || command }),
    }))
    .filter(({ name }) => !isCommand(name))

/** The user wrote it and typed its name, so it is neither asked about nor fenced. */
export async function runShellCommand(
  chat: Conversation,
  settings: Settings,
  command: string,
  signal?: AbortSignal,
): Promise<Partial<CommandOutput>> {
  const { profile } = chat
  const cwd = await chat.folder(settings)
  await ensureFolder(profile, cwd)
  const { file, args } = await shellFor(profile.host, command)
  const env = {
    ...(await toolEnvironment(profile, settings, chat.sessionId ?? '')),
    TALARIA_AGENT: undefined,
  }
  const { output, exitCode, killed } = await runProcess(file, args, {
    cwd,
    env,
    timeoutMs: SECONDS * 1000,
    signal,
  })
  const printed = (await keyMaskOf(profile)).hide(printable(output))
  if (killed === 'timeout')
    return { printed, problems: [problem('quickCommandTimedOut', { seconds: SECONDS })] }
  return {
    printed,
    lines: exitCode === 0 && printed ? [] : [phrase('commandExited', { exitCode: exitCode ?? '?' })],
  }
}
