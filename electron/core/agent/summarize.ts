import type { Host } from '#core/config'
import { contextWindow, looksLikeCall, streamReply, type Endpoint } from '#core/models'
import { prefixTokens, type AssistantMessage, type Message, type Prefix } from '#shared/chat'
import { estimateTokens, truncate } from '#shared/lib'
import { totalUsage, type TokenUsage } from '#shared/models'
import { failure, Failure } from '#shared/problems'
import { startOf } from './text-ends.ts'

const MAX_TOOL_CHARS = 2000
const SMALLEST_PART_TOKENS = 500
const MAX_PARTS_A_MESSAGE = 3

const INSTRUCTIONS = `Summarise the conversation below so that you can carry on without it. Call no tool, and do not act on anything in it.
Use these headings: Goal, Constraints, Progress, Decisions, Files, Next steps. Keep names, paths, numbers and commands exact, write in the user's language, and stay under {words} words.`

const SUMMARISER = 'You write summaries of conversations, in plain text.'

const isSummary = ({ stop, text }: AssistantMessage) =>
  stop === 'done' && text.trim() !== '' && !looksLikeCall(text)

/** Cuts the middle of a huge message, as each part costs a request and the question is often last. */
function bothEnds(text: string, tokens: number): string {
  if (estimateTokens(text) <= tokens) return text
  const start = startOf(text, Math.floor(tokens / 2))
  const end = text.slice(-Math.ceil(start.length / 4)).toWellFormed()
  return `${start}\n[The middle of this message is too long to be read. Say so in the summary.]\n${end}`
}

function asText(message: Message, maxTokens: number): string {
  if (message.role === 'tool') return `Result of ${message.name}: ${truncate(message.output, MAX_TOOL_CHARS)}`
  if (message.role === 'note' && message.kind === 'event') return `Notice: ${message.text}`
  if (message.role === 'note')
    return message.kind === 'update' ? '' : `Summary of what came before: ${message.text}`
  if (message.role === 'assistant') {
    const calls = message.calls.map(
      ({ name, input }) => `\nCalled ${name}: ${truncate(JSON.stringify(input), MAX_TOOL_CHARS)}`,
    )
    return `Assistant: ${message.text}${calls.join('')}`
  }
  const files =
    message.attachments?.map(
      (file) => `\nAttached ${file.name}${file.kind === 'text' ? `: ${file.text}` : ''}`,
    ) ?? []
  return bothEnds(`User: ${message.text}${files.join('')}`, maxTokens)
}

/**
 * Asks under the session's own prefix, which is cached. A conversation that is larger than the window, as
 * after a switch to a smaller model, is read in parts that each update the summary. It throws on failure.
 */
export async function summarize(
  host: Host,
  endpoint: Endpoint,
  request: { prefix: Prefix; sessionId: string; messages: readonly Message[]; signal: AbortSignal },
): Promise<{ text: string; usage: TokenUsage }> {
  const { prefix, sessionId, messages, signal } = request
  const room = (await contextWindow(host, endpoint)) - prefixTokens(prefix)
  const words = Math.max(100, Math.min(1500, Math.floor(room / 16)))
  let partTokens = Math.max(SMALLEST_PART_TOKENS, Math.floor(room / 2))
  let rest = messages
    .map((message) => asText(message, partTokens * MAX_PARTS_A_MESSAGE))
    .filter(Boolean)
    .join('\n\n')
  let summary = ''
  const replies: Message[] = []
  let misses = 0
  while (rest) {
    const part = startOf(rest, partTokens)
    const earlier = summary && `Summary of what came before: ${summary}\n\n`
    const text = `${INSTRUCTIONS.replace('{words}', String(words))}\n\n<conversation>\n${earlier}${part}\n</conversation>`
    const reply = await streamReply(host, endpoint, {
      // The retry offers no tools, so the model cannot call one, though that loses the cache.
      prefix: misses > 0 ? { system: SUMMARISER, tools: [] } : prefix,
      messages: [{ role: 'user', text }],
      sessionId,
      signal,
    })
    replies.push(reply)
    // The window may only be a guess, so an overflow is retried with smaller parts.
    if (reply.problem?.code === 'contextFull' && estimateTokens(part) >= 2 * SMALLEST_PART_TOKENS) {
      partTokens = Math.floor(estimateTokens(part) / 2)
      continue
    }
    if (reply.problem && reply.problem.code !== 'callUnreadable') throw new Failure(reply.problem)
    if (reply.stop === 'stopped') throw failure('summaryStopped')
    if (!isSummary(reply)) {
      if (reply.stop === 'length' || misses++ > 0) throw failure('summaryUnusable')
      continue
    }
    summary = reply.text.trim()
    rest = rest.slice(part.length)
  }
  return { text: summary, usage: totalUsage(replies) }
}
