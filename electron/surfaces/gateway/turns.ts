import type { Profile } from '#core/config'
import type { Turn } from '#core/conversation'
import { InFlight } from '#core/platform'
import { phrase } from '#shared/problems'
import type { ServiceContext, ServiceTurn } from '../lib/service.ts'

/** Starts turns for an unattended surface, and can wait for them and their background reviews. */
export function trackTurns(
  profile: Profile,
  source: string,
  stopping: AbortSignal,
  log: ServiceContext['log'],
) {
  const open = new InFlight()
  // A missing pin would otherwise fill the log, once for each call.
  const warned = new Set<string>()

  async function converse({ signal, ...request }: ServiceTurn, onBegun: (turn: Turn) => void): Promise<void> {
    const { Conversation } = await import('#core/conversation/conversation.ts')
    await using chat = new Conversation(profile, { ...request, source, closesWith: stopping })
    const turn = await chat.send(request, signal)
    for (const warning of turn.warnings) {
      if (!warned.has(warning.message)) log(warning)
      warned.add(warning.message)
    }
    onBegun(turn)
    const review = await turn.reviewed
    if (review)
      log(phrase('reviewCost', { id: turn.session.id, tokens: review.usage.input + review.usage.output }))
  }

  const begin: ServiceContext['begin'] = (request) =>
    new Promise((resolve, reject) => void open.add(converse(request, resolve).catch(reject)))

  return { begin, settled: () => open.settled() }
}
