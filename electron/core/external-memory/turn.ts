// External memory's part in one turn. A failure here gives a warning, and never fails the turn.
import { loadSettings, type Settings } from '#core/config'
import { isUsersOwn, liveMessages, withParts, type HeldSession } from '#core/sessions'
import { truncate } from '#shared/lib'
import { attempt, problem, problemOf, type Problem } from '#shared/problems'
import { agreedConnection, clientFor, type Connection } from './connection.ts'
import { deliver, deliverBriefly } from './deliver.ts'
import { noteRecalled, noteRecallFailed, readHealth } from './health.ts'
import { chooseNotes, notesBlock } from './notes.ts'
import { externalOptions } from './options.ts'
import { queueItems } from './outbox.ts'
import { MAX_SENT_CHARS, outgoing, SLACK_CHARS } from './outgoing.ts'
import { deadline, factsOf } from './request.ts'

/** Honcho takes the query in the URL. */
const MAX_QUERY_CHARS = 500

/** None of these rejects. */
export interface ExternalTurn {
  /** Adds what the provider recalls to the message that was just stored. */
  recall(): Promise<void>
  /** Queues the turn that has just ended well. */
  queue(): Promise<void>
  send(signal: AbortSignal): Promise<void>
}

const warn = ({ emit }: HeldSession, warning: Problem) => emit({ type: 'warning', problem: warning })

async function search(
  held: HeldSession,
  connection: Connection,
  text: string,
  waitMs: number,
): Promise<string[]> {
  const { profile, signal } = held
  const { recalling, sending } = await readHealth(profile)
  if (recalling && recalling.until > profile.host.now()) {
    warn(held, problem('recallPaused', { cause: recalling.problem }))
    return []
  }
  const query = await outgoing(profile, text.trim(), MAX_QUERY_CHARS)
  using limit = deadline(waitMs, signal)
  const found = await attempt(() => clientFor(profile, connection, limit.signal).search(query))
  if (signal.aborted) return []
  if (!found.ok) {
    await noteRecallFailed(profile, found.problem, profile.host.now())
    warn(held, problem('recallSkipped', { cause: found.problem }))
    return []
  }
  if (recalling || sending) await noteRecalled(profile)
  return found.value
}

async function recall(held: HeldSession, connection: Connection, waitMs: number): Promise<void> {
  const { session, history } = held
  const message = history.at(-1)
  if (message?.role !== 'user' || !message.text.trim()) return
  const found = await search(held, connection, message.text, waitMs)
  // Notes that a summary has replaced are no longer in context, so they may be recalled again.
  const told = liveMessages(history).flatMap((said) => (said.role === 'user' && said.recalled?.notes) || [])
  const { notes, withheld } = chooseNotes(found, [...Object.values(session.snapshot).flat(), ...told])
  if (withheld > 0) warn(held, problem('recallWithheld', { ...factsOf(connection.destination), withheld }))
  if (notes.length === 0) return
  await held.amend({
    ...message,
    ...withParts(message, [{ kind: 'recalled', text: notesBlock(notes) }]),
    recalled: { provider: connection.destination.provider, notes },
  })
}

/** Only the two texts are taken: no context, attachment, reasoning, call or result. */
async function queue({ profile, session, history }: HeldSession, connection: Connection, source: string) {
  const asked = history.findLast(isUsersOwn)
  const answer = history.at(-1)
  if (!asked || answer?.role !== 'assistant' || !asked.text.trim() || !answer.text.trim()) return
  // The user may have turned it off while the model worked.
  if (!connection.savesTurns || externalOptions(await loadSettings(profile)).agreedTo !== connection.id)
    return
  const kept = (text: string) => truncate(text, MAX_SENT_CHARS + SLACK_CHARS)
  const turn = {
    sessionId: session.id,
    source,
    at: asked.at,
    user: kept(asked.text),
    answer: kept(answer.text),
  }
  await queueItems(profile, connection.id, [{ kind: 'turn', answerId: answer.id, ...turn }])
}

/** It throws if the provider cannot be used. */
export async function turnRecall(
  held: HeldSession,
  settings: Settings,
  source: string,
): Promise<ExternalTurn> {
  const { profile } = held
  const connection = await agreedConnection(profile, settings)
  const orWarn = (work: Promise<void>, code: 'recallSkipped' | 'recallNotQueued') =>
    work.catch((error: unknown) => warn(held, problem(code, { cause: problemOf(error) })))
  return {
    recall: () => orWarn(recall(held, connection, externalOptions(settings).waitMs), 'recallSkipped'),
    queue: () => orWarn(queue(held, connection, source), 'recallNotQueued'),
    async send(signal) {
      // `chat -q` exits next, so it warns now. Other surfaces show a failure in the status.
      if (source === 'cli') {
        const warning = await deliverBriefly(profile, settings, signal)
        if (warning) warn(held, warning)
      } else await attempt(() => deliver(profile, { signal }))
    },
  }
}
