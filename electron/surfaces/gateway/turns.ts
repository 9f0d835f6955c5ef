import type { Profile } from '#core/config'
import type { Turn } from '#core/conversation'
import { phrase } from '#shared/problems'
import type { ServiceContext, ServiceTurn } from '../lib/service.ts'

/** Begins turns for an unattended surface, and knows when they and what follows them are over. */
export function trackTurns(
  profile: Profile,
  source: string,
  stopping: AbortSignal,
  log: ServiceContext['log'],
) {
  const open = new Set<Promise<unknown>>()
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
    new Promise((resolve, reject) => {
      const over: Promise<unknown> = converse(request, resolve)
        .catch(reject)
        .finally(() => open.delete(over))
      open.add(over)
    })

  async function settled(): Promise<void> {
    while (open.size > 0) await Promise.all(open)
  }
  return { begin, settled }
}
