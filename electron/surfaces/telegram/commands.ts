// Runs a slash command in the core, and stores its effect on the Telegram chat.
import { Conversation, runCommand, type ShownDiffs } from '#core/conversation'
import { chatState, setChatState, setShown, shownDigest, type Part, type Role } from '#core/features/telegram'
import { COMMANDS, isCommand, readCommand } from '#shared/chat'
import { failure, phrase } from '#shared/problems'
import type { Job } from './job.ts'
import { showOutput, STOP } from './show.ts'
import { answer, hasLapsed, retry, sessionOrNone } from './turn.ts'

/** For Telegram's own menu, which takes single words. */
export const MENU = [
  ...[STOP, ...COMMANDS].filter(({ name }) => /^\/\w+$/.test(name)),
  { name: '/memory', about: phrase('telegramAboutMemory') },
  { name: '/skills', about: phrase('telegramAboutSkills') },
].map(({ name, about }) => ({ command: name.slice(1), description: about.message }))

const FOR_GUESTS = ['/new', '/model', '/compress', '/retry', '/help']

export async function runChatCommand(job: Job, role: Role): Promise<Part[]> {
  const { profile, message, voice, signal } = job
  const { chat, text, tries } = message
  if (text === '/start') return voice.reply(phrase('telegramWelcome'))
  // One of the user's quick commands is not in the table.
  const { command, argument } = isCommand(text) ? readCommand(text) : {}
  const isAboutModel = command?.name === '/model'
  if (role === 'guest' && (!FOR_GUESTS.includes(command?.name ?? '') || (isAboutModel && argument)))
    throw failure('telegramMembersOnly')
  // Not repeated after a crash, since "all" could then include writes that arrived later.
  if (tries > 0 && command?.kind === 'approval' && ['approve', 'reject'].includes(command.verb))
    return voice.reply(phrase('telegramDecisionInterrupted', { subsystem: command.subsystem }))

  const { sessionId, choice } = await chatState(profile, chat)
  const session = !command || command.kind === 'chat' ? await sessionOrNone(job, sessionId) : undefined
  // After the idle timeout the next message opens a new session, so /model applies to that one.
  const resume = session && !(isAboutModel && hasLapsed(job, session)) ? session.id : undefined
  const shown: ShownDiffs = {
    get: (write) => shownDigest(profile, chat, write),
    set: (write, digest) => setShown(profile, chat, write, digest),
  }
  await using conversation = new Conversation(profile, { source: 'telegram', resume, choice, shown })
  const output = await runCommand(conversation, text, signal)

  if (resume && output.retrial) return retry(job, resume, output.retrial)
  if (output.retrial) return answer({ ...job, message: { ...message, text: output.retrial.said.text ?? '' } })
  if (output.opens === 'newChat') {
    await setChatState(profile, chat, {})
    return voice.reply(phrase('telegramNew'))
  }
  if (output.opens === 'models') {
    const { model, provider } = await conversation.endpoint(await conversation.settings())
    return voice.reply(phrase('telegramModel', { model, provider: provider.id }))
  }
  if (!resume && isAboutModel) await setChatState(profile, chat, { choice: conversation.choice })
  return showOutput(voice, output)
}
