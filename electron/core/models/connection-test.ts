import type { Host } from '#core/config'
import type { ConnectionTest } from '#shared/models'
import { failure, Failure } from '#shared/problems'
import type { Endpoint } from './endpoint.ts'
import { streamReply } from './stream.ts'

const WAIT_SECONDS = 120
/** Enough for a model that reasons first. */
const MOST_TOKENS = 2048

const ECHO = {
  name: 'echo',
  description: 'Sends a word back.',
  parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
}

/** Asks for a tool call, since every session has tools and some servers refuse nothing else. */
export async function testConnection(host: Host, endpoint: Endpoint): Promise<ConnectionTest> {
  const started = performance.now()
  const maxTokens = Math.min(endpoint.maxTokens ?? MOST_TOKENS, MOST_TOKENS)
  const reply = await streamReply(
    host,
    { ...endpoint, maxTokens, attempts: 1 },
    {
      prefix: { system: 'This is a connection test.', tools: [ECHO] },
      messages: [{ role: 'user', text: 'Call the echo tool with the word OK.' }],
      signal: AbortSignal.timeout(WAIT_SECONDS * 1000),
    },
  )
  if (reply.problem && reply.problem.code !== 'callUnreadable') throw new Failure(reply.problem)
  if (reply.stop === 'stopped') throw failure('modelSilent', { url: endpoint.baseUrl, seconds: WAIT_SECONDS })
  return {
    ms: Math.round(performance.now() - started),
    calledTool: reply.calls.some(({ name }) => name === ECHO.name),
  }
}
