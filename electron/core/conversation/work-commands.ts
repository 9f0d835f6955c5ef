// The slash commands about what a chat has done and how it speaks.
import { changeTurn, tellSession, turnChanges } from '#core/agent'
import { editConfig } from '#core/config'
import { onProblem } from '#core/platform'
import { NO_PERSONALITY, personalitiesOf } from '#core/prompt'
import { ruleReceipts } from '#core/rules'
import { listMessages } from '#core/sessions'
import { lastTurnOf, type CommandOutput } from '#shared/chat'
import { oneLine } from '#shared/lib'
import { failure, phrase, problem } from '#shared/problems'
import { Conversation } from './conversation.ts'

type Output = Promise<Partial<CommandOutput>>

export async function changesCommand(chat: Conversation, verb: string, signal?: AbortSignal): Output {
  if (!['', 'revert', 'apply'].includes(verb))
    throw failure('commandUsage', { usage: '/changes [revert|apply]' })
  const { files = [], isPartial } = chat.sessionId ? await turnChanges(chat.profile, chat.sessionId) : {}
  const partial = isPartial ? [phrase('changesPartial')] : []
  if (files.length === 0) return { lines: [phrase('commandNoChanges'), ...partial] }
  if (!verb)
    return {
      files,
      lines: [
        ...partial,
        phrase(files.some(({ state }) => state === 'reverted') ? 'commandHowToApply' : 'commandHowToRevert'),
      ],
    }
  const { changed, left } = await chat.act(changeTurn(verb === 'revert' ? 'reverted' : 'applied'), signal)
  return {
    lines: changed.length + left.length === 0 ? [phrase('changeNothing')] : [],
    problems: left.length > 0 ? [problem('filesLeft', { files: left.join(', ') })] : [],
  }
}

export async function processesCommand({ processes }: Conversation, argument: string): Output {
  const id = /^stop (\S+)$/.exec(argument)?.[1]
  if (argument && !id) throw failure('commandUsage', { usage: '/processes [stop ID]' })
  if (id) await processes.stop(id)
  const running = processes.running().map((one) => `${one.id}  ${oneLine(one.command)}`)
  return running.length > 0 ? { printed: running.join('\n') } : { lines: [phrase('commandNoProcesses')] }
}

/** The choice is saved for new sessions. An open one is told in a note, which keeps its prefix. */
export async function personalityCommand(chat: Conversation, argument: string, signal?: AbortSignal): Output {
  const settings = await chat.settings()
  const [name, known] = [argument.toLowerCase(), [...personalitiesOf(settings).keys()]]
  const names = known.join(', ')
  if (!name)
    return {
      lines: [phrase('commandPersonalities', { name: settings.config.display.personality || 'none', names })],
    }
  const isNone = NO_PERSONALITY.includes(name)
  if (!isNone && !known.includes(name)) throw failure('personalityUnknown', { name, names })
  if (chat.isBusy) throw failure('turnRunning')
  await editConfig(chat.profile, () => [[['display', 'personality'], isNone ? '' : name]])
  const tell: typeof tellSession = (profile, id, work) =>
    tellSession(profile, id, work, ['display.personality', 'agent.system_prompt'])
  if (chat.sessionId) await chat.act(tell, signal).catch(onProblem('nothingToChange', () => undefined))
  return { lines: [phrase('commandPersonalitySet', { name })] }
}

/** Lets the call that a rule held back in the last turn through, once, and has the model make it again. */
export async function letThroughCommand(chat: Conversation): Output {
  if (chat.isBusy) throw failure('turnRunning')
  if (!(await chat.settings()).surface.canAsk) throw failure('letThroughNotHere')
  const { profile, sessionId, runtime } = chat
  const last = sessionId ? (await ruleReceipts(profile, sessionId)).at(-1) : undefined
  const isLatest =
    sessionId && lastTurnOf(await listMessages(profile, sessionId)).some(({ id }) => id === last?.turn)
  const subject = isLatest ? last?.results.findLast(({ heldBack }) => heldBack)?.heldBack : undefined
  if (!subject) throw failure('nothingHeldBack')
  // A call may meet a second rule after the first has been waived, and must then get past both.
  const rules =
    last?.results.filter(({ heldBack, status }) => heldBack === subject || status === 'waived') ?? []
  runtime.waiver = { subject, rules }
  const text = `I am letting this through once, despite the rule. Do it again, exactly as before:\n${subject}`
  return { retrial: { said: { text }, usedTools: false } }
}
