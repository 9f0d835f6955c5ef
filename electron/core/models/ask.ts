import type { Host } from '#core/config'
import { failure, Failure } from '#shared/problems'
import type { Endpoint } from './endpoint.ts'
import { streamReply } from './stream.ts'

/** One question outside any session, without tools. It throws if no answer comes in time. */
export async function ask(
  host: Host,
  endpoint: Endpoint,
  question: { system: string; text: string; seconds: number },
): Promise<string> {
  const { system, text, seconds } = question
  const reply = await streamReply(host, endpoint, {
    prefix: { system, tools: [] },
    messages: [{ role: 'user', text }],
    signal: AbortSignal.timeout(seconds * 1000),
  })
  if (reply.problem) throw new Failure(reply.problem)
  if (reply.stop === 'stopped') throw failure('modelSilent', { url: endpoint.baseUrl, seconds })
  return reply.text
}
