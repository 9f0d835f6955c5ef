import type { Message, Session, StoredMessage, TurnEvent } from '#shared/chat.ts'
import type { Profile } from '../home/host.ts'
import { dropUnsent } from '../recall/hooks.ts'
import { holdSession } from '../sessions/lease.ts'
import { amendMessage, appendMessage, listMessages, rewind } from '../sessions/store.ts'
import { missingResults } from './loop.ts'

export interface SessionWork {
  /** The surface that does the work. */
  source: string
  signal: AbortSignal
  onEvent(this: void, event: TurnEvent, sessionId: string): void
}

/** A session that this process alone may write to, until `release`. */
export interface HeldSession {
  profile: Profile
  session: Session
  /** Grows as messages are recorded. */
  history: StoredMessage[]
  signal: AbortSignal
  emit(this: void, event: TurnEvent): void
  record(this: void, message: Message): Promise<void>
  /** Replaces the last message, which the model must not have been sent yet. */
  amend(this: void, message: StoredMessage): Promise<void>
  /** Takes back a message and all that follow it. */
  rewind(this: void, from: number): Promise<void>
  release(this: void): Promise<void>
}

/** Takes the session's lease, and mends a history that a dead process left between a call and its result. */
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
