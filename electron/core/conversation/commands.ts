// The slash commands, for every surface. shared/chat/commands.ts lists and parses them.
import {
  COMMANDS,
  isCommand,
  readCommand,
  readModelArgument,
  type ChatAction,
  type CommandOutput,
} from '#shared/chat'
import { failure, phrase } from '#shared/problems'
import { APPROVAL_COMMANDS } from './approval-commands.ts'
import { Conversation } from './conversation.ts'
import { quickCommands, runShellCommand } from './quick-commands.ts'
import { changesCommand, letThroughCommand, personalityCommand, processesCommand } from './work-commands.ts'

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

  changes: changesCommand,
  processes: processesCommand,
  personality: personalityCommand,
  letThrough: letThroughCommand,

  async retry(chat) {
    const retrial = await chat.retrial()
    return retrial ? { retrial } : { lines: [phrase('commandNothingToRetry')] }
  },
}

/** An alias may stand for another, but not for itself. */
async function runQuickCommand(
  chat: Conversation,
  text: string,
  signal?: AbortSignal,
  passed: string[] = [],
): Promise<Partial<CommandOutput>> {
  const settings = await chat.settings()
  const [, name = '', rest = ''] = /^\s*\/(\S+)(.*)$/s.exec(text) ?? []
  const quick = new Map(Object.entries(settings.config.quick_commands)).get(name)
  if (isCommand(text)) return runCommand(chat, text, signal)
  if (!quick || passed.includes(name)) return { retrial: { said: { text }, usedTools: false } }
  const { type, command, target } = quick
  if (type === 'exec' && command) return runShellCommand(chat, settings, command, signal)
  if (type !== 'alias' || !target) throw failure('quickCommandMisformed', { name })
  return runQuickCommand(chat, `/${target.replace(/^\//, '')}${rest}`, signal, [...passed, name])
}

export async function runCommand(
  chat: Conversation,
  text: string,
  signal?: AbortSignal,
): Promise<CommandOutput> {
  if (!isCommand(text)) return { lines: [], problems: [], ...(await runQuickCommand(chat, text, signal)) }
  const { command, argument } = readCommand(text)
  if (command.kind === 'help')
    return {
      lines: [phrase('commandSkillHint')],
      problems: [],
      commands: [...COMMANDS, ...quickCommands(await chat.settings())],
    }
  const output = await (command.kind === 'chat'
    ? CHAT_COMMANDS[command.action](chat, argument, signal)
    : APPROVAL_COMMANDS[command.verb](chat.profile, command.subsystem, argument, chat.shown))
  return { lines: [], problems: [], ...output }
}
