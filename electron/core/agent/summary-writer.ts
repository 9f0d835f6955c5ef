import type { Settings } from '#core/config'
import { otherEndpoint, type Endpoint } from '#core/models'
import type { Dialogue } from '#core/sessions'
import type { Message } from '#shared/chat'
import { problem, problemOf } from '#shared/problems'
import { summarize } from './summarize.ts'

/** Falls back to the session's model if the auxiliary one fails, since the session needs the summary. */
export async function writeSummary(
  { profile, session, signal, emit }: Dialogue,
  settings: Settings,
  main: Endpoint,
  messages: readonly Message[],
): ReturnType<typeof summarize> {
  const request = { prefix: session.prefix, sessionId: session.id, messages, signal }
  try {
    const auxiliary = otherEndpoint(settings, main, 'auxiliary.compression')
    if (auxiliary) return await summarize(profile.host, auxiliary, request)
  } catch (error) {
    if (signal.aborted) throw error
    emit({
      type: 'warning',
      problem: problem('summaryModelFailed', { cause: problemOf(error), model: main.model }),
    })
  }
  return summarize(profile.host, main, request)
}
