import type { Profile } from '#core/config'
import { phrase } from '#shared/problems'
import type { ServiceContext } from '../lib/service.ts'

/** Begins turns for an unattended surface, and knows when they and what follows them are over. */
export function trackTurns(
  profile: Profile,
  source: string,
  stopping: AbortSignal,
  log: ServiceContext['log'],
) {
  const open = new Set<Promise<unknown>>()
  function track<T>(work: Promise<T>): Promise<T> {
    const ending: Promise<unknown> = Promise.allSettled([work]).then(() => open.delete(ending))
    open.add(ending)
    return work
  }
  // A missing pin would otherwise fill the log, once for each call.
  const warned = new Set<string>()

  const begin: ServiceContext['begin'] = async (request) => {
    const signal = request.signal ? AbortSignal.any([request.signal, stopping]) : stopping
    const turn = await track(
      import('#core/agent/turn.ts').then(({ beginTurn }) =>
        beginTurn(profile, { onEvent() {}, ...request, source, signal }),
      ),
    )
    for (const warning of turn.warnings) {
      if (!warned.has(warning.message)) log(warning)
      warned.add(warning.message)
    }

    async function afterwards(): Promise<void> {
      const review = await turn.afterwards(stopping)
      if (review)
        log(phrase('reviewCost', { id: turn.session.id, tokens: review.usage.input + review.usage.output }))
    }
    const run = async () => {
      const result = await turn.run()
      void track(afterwards())
      return result
    }
    return { session: turn.session, warnings: turn.warnings, run: () => track(run()) }
  }

  async function settled(): Promise<void> {
    while (open.size > 0) await Promise.all(open)
  }
  return { begin, settled }
}
