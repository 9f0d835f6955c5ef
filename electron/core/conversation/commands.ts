// The slash commands, for every surface. shared/chat/commands.ts lists and parses them.
import { COMMANDS, readCommand, readModelArgument, type ChatAction, type CommandOutput } from '#shared/chat'
import { phrase } from '#shared/problems'
import { APPROVAL_COMMANDS } from './approval-commands.ts'
import { Conversation } from './conversation.ts'

type Handler = (chat: Conversation, argument: string, signal?: AbortSignal) => Promise<Partial<CommandOutput>>

const CHAT_COMMANDS: Record<ChatAction, Handler> = {
  new: async () => ({ opens: 'newChat' }),

  async model(chat, argument) {
    if (!argument) return { opens: 'models' }
    const wanted = readModelArgument(argument)
    await chat.chooseModel(wanted)
    return { lines: [phrase('commandModelSet', { model: wanted.model })] }
  },

  compress: async (chat, _, signal) => ({
    lines: [phrase('commandCompressed', await chat.compress(signal))],
  }),

  async retry(chat) {
    const retrial = await chat.retrial()
    return retrial ? { retrial } : { lines: [phrase('commandNothingToRetry')] }
  },
}

export async function runCommand(
  chat: Conversation,
  text: string,
  signal?: AbortSignal,
): Promise<CommandOutput> {
  const { command, argument } = readCommand(text)
  if (command.kind === 'help')
    return { lines: [phrase('commandSkillHint')], problems: [], commands: COMMANDS }
  const output = await (command.kind === 'chat'
    ? CHAT_COMMANDS[command.action](chat, argument, signal)
    : APPROVAL_COMMANDS[command.verb](chat.profile, command.subsystem, argument, chat.shown))
  return { lines: [], problems: [], ...output }
}
