// Carries out the slash commands that act on the chat, and hands the others to the core.
import { compressSession } from '#core/agent'
import { loadSettings } from '#core/config'
import { runCommand, type Shown } from '#core/conversation'
import { chatState, setChatState, setShown, shownDigest, type Part, type Role } from '#core/features/telegram'
import { endpointFor, settleChoice } from '#core/models'
import { chooseModel } from '#core/sessions'
import { COMMANDS, readCommand, readModelArgument, type ChatAction, type Session } from '#shared/chat'
import { failure, phrase } from '#shared/problems'
import type { Job } from './job.ts'
import { showOutput, STOP } from './show.ts'
import { hasLapsed, retry, sessionOrNone } from './turn.ts'

/** For Telegram's own menu, which takes single words. */
export const MENU = [
  ...[STOP, ...COMMANDS].filter(({ name }) => !name.includes(' ')),
  { name: '/memory', about: phrase('telegramAboutMemory') },
  { name: '/skills', about: phrase('telegramAboutSkills') },
].map(({ name, about }) => ({ command: name.slice(1), description: about.message }))

const ACTIONS: Record<
  ChatAction,
  (job: Job, session: Session | undefined, argument: string) => Promise<Part[]>
> = {
  async new({ profile, message, voice }) {
    await setChatState(profile, message.chat, {})
    return voice.reply(phrase('telegramNew'))
  },

  async model(job, last, argument) {
    const { profile, message, voice } = job
    const session = last && !hasLapsed(job, last) ? last : undefined
    const settings = await loadSettings(profile)
    const chosen = session ? session.choice : (await chatState(profile, message.chat)).choice
    if (!argument) {
      const { model, provider } = endpointFor(settings, chosen)
      return voice.reply(phrase('telegramModel', { model, provider: provider.id }))
    }
    const choice = settleChoice(settings, readModelArgument(argument), chosen)
    await (session
      ? chooseModel(profile, session.id, choice)
      : setChatState(profile, message.chat, { choice }))
    return voice.reply(phrase('commandModelSet', { model: choice.model }))
  },

  async compress({ profile, signal, voice }, session) {
    if (!session) throw failure('nothingToCompress')
    const sizes = await compressSession(profile, session.id, { source: 'telegram', signal, onEvent() {} })
    return voice.reply(phrase('commandCompressed', sizes))
  },

  retry,
}

export async function obey(job: Job, role: Role): Promise<Part[]> {
  const { profile, message, voice } = job
  const { chat, text, tries } = message
  if (text === '/start') return voice.reply(phrase('telegramWelcome'))
  const { command, argument } = readCommand(text)
  const isModelChange = command.kind === 'chat' && command.action === 'model' && argument !== ''
  if (role === 'guest' && (command.kind === 'review' || isModelChange)) throw failure('telegramMembersOnly')
  if (command.kind === 'chat') {
    const session = await sessionOrNone(job, (await chatState(profile, chat)).sessionId)
    return ACTIONS[command.action](job, session, argument)
  }
  // Run a second time, "all" could take in writes that were not there when it was sent.
  if (tries > 0 && command.kind === 'review' && ['approve', 'reject'].includes(command.verb))
    return voice.reply(phrase('telegramDecisionInterrupted', { subsystem: command.subsystem }))

  const shown: Shown = {
    get: (write) => shownDigest(profile, chat, write),
    set: (write, digest) => setShown(profile, chat, write, digest),
  }
  return showOutput(voice, await runCommand(profile, text, shown))
}
