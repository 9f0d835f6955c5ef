import type { Profile } from '#core/config'
import { dropUnsent } from '#core/external-memory'
import {
  amendMessage,
  appendMessage,
  holdSession,
  listMessages,
  rewind,
  type HeldSession,
} from '#core/sessions'
import type { Session, TurnEvent } from '#shared/chat'
import { missingResults } from './loop.ts'

export interface SessionWork {
  /** The surface that does the work. */
  source: string
  signal: AbortSignal
  onEvent(this: void, event: TurnEvent, sessionId: string): void
}

/** Takes the session's lease, and adds results for calls that a crashed process left unanswered. */
export async function takeSession(
  profile: Profile,
  session: Session,
  work: SessionWork,
): Promise<HeldSession> {
  const lease = await holdSession(profile, session.id, work.source)
  try {
    const history = await listMessages(profile, session.id)
    const emit = (event: TurnEvent) => work.onEvent(event, session.id)
    const held: HeldSession = {
      profile,
      session,
      history,
      emit,
      signal: AbortSignal.any([work.signal, lease.lost]),
      async record(message) {
        const stored = await appendMessage(profile, session.id, message, profile.host.now(), lease.token)
        history.push(stored)
        emit({ type: 'message', message: stored })
      },
      async amend(message) {
        await amendMessage(profile, session.id, message, lease.token)
        history.splice(-1, 1, message)
        emit({ type: 'amended', message })
      },
      async rewind(from) {
        await dropUnsent(profile, { sessionIds: [session.id], from })
        await rewind(profile, session.id, from, lease.token)
        history.length = history.filter(({ id }) => id < from).length
        emit({ type: 'rewound', from })
      },
      release: () => lease.release(),
    }
    for (const result of missingResults(history)) await held.record(result)
    return held
  } catch (error) {
    await lease.release()
    throw error
  }
}
