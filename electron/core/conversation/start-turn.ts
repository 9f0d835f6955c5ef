import { beginTurn, type TurnRequest } from '#core/agent'
import type { Profile } from '#core/config'
import { collectIn } from '#core/platform'
import { hasWrite } from '#shared/chat'
import { problem, type Problem } from '#shared/problems'
import { receiptsOf } from './receipts.ts'
import type { EndedTurn, Turn } from './types.ts'

/** Runs a turn, gathers its receipts and warnings, and follows it with the background review. */
export async function startTurn(
  profile: Profile,
  request: TurnRequest,
  closing: AbortSignal,
  onEnd: () => void,
): Promise<Turn> {
  const began = profile.host.now()
  const callIds: string[] = []
  const warnings: Problem[] = []
  const turn = await beginTurn(profile, {
    ...request,
    onEvent(event, sessionId) {
      if (event.type === 'tool-start') callIds.push(event.call.id)
      if (event.type === 'warning') warnings.push(event.problem)
      request.onEvent(event, sessionId)
    },
  }).catch((error: unknown) => {
    onEnd()
    throw error
  })

  const receipts = (ids: string[]) =>
    receiptsOf(profile, turn.session.id, ids, began).catch(collectIn(warnings, []))
  const ended = turn.run().then(async (result): Promise<EndedTurn> => {
    const written = await receipts(callIds)
    if (result.meantToSave && !hasWrite(written)) {
      warnings.push(problem('nothingSaved'))
      request.onEvent({ type: 'warning', problem: problem('nothingSaved') }, turn.session.id)
    }
    onEnd()
    return { ...result, receipts: written, warnings, unsent: request.takeSteering?.() ?? [] }
  })
  const reviewed = ended.then(async ({ status }) => {
    // After a stop, the user wants no more requests, so there is no background review.
    const review = status === 'stopped' ? undefined : await turn.afterwards(closing)
    return review && { ...review, receipts: await receipts(review.callIds) }
  })
  return { session: turn.session, warnings: turn.warnings, ended, reviewed }
}
