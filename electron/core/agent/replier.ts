import { randomBytes } from 'node:crypto'
import type { AssistantMessage, Message } from '#shared/chat.ts'
import { problem, problemOf } from '#shared/problem.ts'
import type { Settings } from '../home/settings.ts'
import type { Endpoint } from '../models/endpoint.ts'
import { streamReply } from '../models/stream.ts'
import { compressIfFull, contextTokens } from './compress.ts'
import type { HeldSession } from './held-session.ts'
import { isSent, modelHistory, tokensOf } from './live-history.ts'

/** Asks the model, compressing first when the window is nearly full, and again if it overflows all the same. */
export function replier(
  held: HeldSession,
  settings: Settings,
  endpoint: Endpoint,
  attended: boolean,
): () => Promise<AssistantMessage> {
  const { profile, session, history, signal, emit } = held
  let compressionFailed = false

  async function compress(overflowed: boolean): Promise<boolean> {
    try {
      return !compressionFailed && (await compressIfFull(held, settings, endpoint, overflowed))
    } catch (error) {
      // Nothing was lost, and the request may yet fit.
      compressionFailed = true
      if (!signal.aborted)
        emit({ type: 'warning', problem: problem('compressionFailed', { cause: problemOf(error) }) })
      return false
    }
  }
  const ask = () =>
    streamReply(profile.host, endpoint, {
      prefix: session.prefix,
      messages: modelHistory(history),
      signal,
      attended,
      onDelta: emit,
    })

  return async () => {
    await compress(false)
    let reply = await ask()
    if (overflows(reply) && (await compress(true))) reply = await ask()
    if (!overflows(reply)) return withUnusedIds(reply, history)

    const last = history.findLast((message) => message.role !== 'note' && isSent(message))
    const isToBlame = last?.role === 'user' && tokensOf(last) > contextTokens(held) / 2
    return isToBlame ? { ...reply, problem: problem('messageTooLarge', { model: endpoint.model }) } : reply
  }
}

const overflows = (reply: AssistantMessage) => reply.problem?.code === 'contextFull' && !reply.text

/** Edits and receipts are found by a call's id, so it must also differ from those that a summary hides. */
function withUnusedIds(reply: AssistantMessage, history: readonly Message[]): AssistantMessage {
  const used = new Set(history.flatMap((message) => (message.role === 'tool' ? [message.callId] : [])))
  const calls = reply.calls.map((call) =>
    used.has(call.id) ? { ...call, id: `call_${randomBytes(12).toString('hex')}` } : call,
  )
  return { ...reply, calls }
}
