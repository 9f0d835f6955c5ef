// The turns under way: how many at once, and one at a time in a session.
import { getSession } from '#core/sessions'
import { attempt, Failure, problem } from '#shared/problems'
import type { ServiceContext, ServiceTurn } from '../lib/service.ts'
import { ApiError } from './errors.ts'
import type { Asked } from './request.ts'
import { Run } from './run.ts'

export class Runs {
  private readonly context: ServiceContext
  private readonly open = new Set<Run>()
  private readonly lastIn = new Map<string, Run>()

  constructor(context: ServiceContext) {
    this.context = context
  }

  /** Queued calls count towards the limit too, or the queue would be unbounded. */
  start(asked: Asked, sessionId: string | undefined, limit: number): Run {
    if (this.open.size >= limit) throw new ApiError(429, problem('apiBusy', { limit }), { retrySeconds: 1 })
    const run = new Run(this.context, sessionId ? this.inSession(asked, sessionId) : Promise.resolve(asked))
    this.open.add(run)
    if (sessionId) this.lastIn.set(sessionId, run)
    void run.ended.then((end) => {
      this.open.delete(run)
      if (sessionId && this.lastIn.get(sessionId) === run) this.lastIn.delete(sessionId)
      if (end instanceof ApiError && end.status >= 500 && end.status !== 503) this.context.log(end.problem)
    })
    return run
  }

  async settled(): Promise<void> {
    await Promise.all([...this.open].map((run) => run.ended))
  }

  private async inSession(asked: Asked, id: string): Promise<ServiceTurn> {
    // A stream gives away a new session's id before its first turn is over.
    const before = this.lastIn.get(id) ?? [...this.open].find((run) => run.sessionId === id)
    await before?.ended
    const found = await attempt(() => getSession(this.context.profile, id))
    if (found.ok) return { ...asked, resume: id }
    if (found.problem.code === 'sessionMissing') return { ...asked, id }
    throw new Failure(found.problem)
  }
}
