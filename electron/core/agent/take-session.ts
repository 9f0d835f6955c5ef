import { setTimeout as sleep } from 'node:timers/promises'
import type { Profile } from '#core/config'
import { dropUnsent } from '#core/external-memory'
import {
  addVersion,
  amendMessage,
  appendMessage,
  holdSession,
  listMessages,
  liveMessages,
  outlasts,
  workingHistory,
  type HeldSession,
} from '#core/sessions'
import type { Session, StoredMessage, TurnEvent } from '#shared/chat'
import { phrase, problemOf } from '#shared/problems'
import { missingResults } from './loop.ts'

export interface SessionWork {
  /** The surface that does the work. */
  source: string
  signal: AbortSignal
  onEvent(this: void, event: TurnEvent, sessionId: string): void
}

const RETRY_MS = 250
/** How long a stop or a quit waits for a locked database. */
const PATIENCE_MS = 60_000

/** Tries a write again for as long as another program holds the database. */
async function onceFree<Value>(held: HeldSession, write: () => Promise<Value>): Promise<Value> {
  const { now } = held.profile.host
  let stoppedAt: number | undefined
  for (;;) {
    try {
      return await write()
    } catch (error) {
      if (held.signal.aborted) stoppedAt ??= now()
      if (problemOf(error).code !== 'lockTimeout' || now() - (stoppedAt ?? Infinity) > PATIENCE_MS)
        throw error
    }
    held.emit({ type: 'status', status: phrase('statusWaitingToStore') })
    await sleep(RETRY_MS)
  }
}

/** Takes the session's lease, and adds results for calls that a crashed process left unanswered. */
export async function takeSession(
  profile: Profile,
  session: Session,
  work: SessionWork,
  /** For work that may reach back past a summary. */
  needsWhole = true,
): Promise<HeldSession> {
  const lease = await holdSession(profile, session.id, work.source)
  try {
    const history = await (needsWhole ? listMessages : workingHistory)(profile, session.id)
    const emit = (event: TurnEvent) => work.onEvent(event, session.id)
    function show(message: StoredMessage): void {
      history.push(message)
      emit({ type: 'message', message })
    }
    const held: HeldSession = {
      profile,
      session,
      history,
      emit,
      signal: AbortSignal.any([work.signal, lease.lost]),
      async record(message) {
        const append = () => appendMessage(profile, session.id, message, profile.host.now(), lease.token)
        // The user still has their own text if it is refused, but a reply or a result exists nowhere else.
        show(await (message.role === 'user' ? append() : onceFree(held, append)))
      },
      async amend(message) {
        await amendMessage(profile, session.id, message, lease.token)
        history.splice(-1, 1, message)
        emit({ type: 'amended', message })
      },
      async replace(from, message) {
        await dropUnsent(profile, { sessionIds: [session.id], from })
        const stored = await addVersion(profile, session.id, from, message, profile.host.now(), lease.token)
        const after = history.splice(history.findIndex(({ id }) => id === from))
        emit({ type: 'rewound', from })
        for (const kept of [...after.filter((old) => outlasts(old, from)), stored]) show(kept)
      },
      release: () => lease.release(),
    }
    for (const result of missingResults(liveMessages(history))) await held.record(result)
    return held
  } catch (error) {
    await lease.release()
    throw error
  }
}
