// Goes on with a conversation of Hermes's, in a new session of ours.
import { openSession } from '#core/agent'
import { loadSettings, type Profile } from '#core/config'
import { portableName } from '#core/models'
import { copyMessages, deleteRows, hermesTranscript, listErased } from '#core/sessions'
import type { StoredMessage, ToolCall, ToolMessage } from '#shared/chat'
import { isRecord, parseJson } from '#shared/lib'
import { failure, logged } from '#shared/problems'

type Result = ToolMessage & { id: number; at: number }

const NO_RESULT = JSON.stringify({ success: false, error: 'No result was recorded for this call.' })

/** Our tools always reply with a JSON object, and whatever reads a session counts on that. */
const asJson = (output: string) => (isRecord(parseJson(output)) ? output : JSON.stringify({ output }))

/**
 * A history that every provider takes: it opens with the user, and each call is followed by one result.
 * Calls get new ids, since some providers repeat theirs and others refuse certain characters.
 */
function repairHistory(messages: StoredMessage[]): StoredMessage[] {
  const mended: StoredMessage[] = []
  for (const [index, message] of messages.entries()) {
    if (message.role === 'user' && (message.text.trim() || message.attachments)) mended.push(message)
    if (message.role !== 'assistant' || (!message.text.trim() && message.calls.length === 0)) continue

    const results = resultsAfter(messages, index)
    const { id, at } = message
    const calls: ToolCall[] = []
    mended.push({ ...message, calls })
    for (const [position, given] of message.calls.entries()) {
      const found = results.findIndex(({ callId }) => callId === given.id)
      const [result] = found < 0 ? [] : results.splice(found, 1)
      const { output = NO_RESULT, isError = true } = result ?? {}
      const [callId, name] = [`call_${id}_${position}`, portableName(given.name)]
      calls.push({ ...given, id: callId, name })
      mended.push({ id, at, role: 'tool', callId, name, output: asJson(output), isError, durationMs: 0 })
    }
  }
  const [first] = mended
  return first?.role === 'assistant' ? [{ id: 0, at: first.at, role: 'user', text: '…' }, ...mended] : mended
}

function resultsAfter(messages: StoredMessage[], index: number): Result[] {
  const results: Result[] = []
  for (let at = index + 1; at < messages.length && messages[at]?.role !== 'assistant'; at++) {
    const message = messages[at]
    if (message?.role === 'tool') results.push(message)
  }
  return results
}

/** Resolves to the id of the new session. Its prefix is today's, not the one that Hermes used. */
export async function continueHermes(profile: Profile, id: string, source: string): Promise<string> {
  const transcript = await hermesTranscript(profile, id, 'live', await listErased(profile))
  if (!transcript) throw failure('sessionMissing', { id })
  const messages = repairHistory(transcript.messages)
  if (messages.length === 0) throw failure('nothingToContinue')

  const session = await openSession(profile, await loadSettings(profile), {
    source,
    title: transcript.conversation.title,
  })
  try {
    await copyMessages(profile, session.id, messages)
  } catch (error) {
    await deleteRows(profile, [session.id], profile.host.now()).catch(logged('removing a half-made session'))
    throw error
  }
  return session.id
}
