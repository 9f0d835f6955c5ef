// For the unit tests: a scratch home served by `talaria gateway`, with the official client.
import type { OpenAI } from 'openai'
import { onTestFinished } from 'vitest'
import { listMessages } from '#core/sessions/store.ts'
import { listSessions } from '#core/sessions/summaries.ts'
import { chatHome } from './chat.ts'
import { API_KEY, apiClient, apiEnv, startGateway } from './gateway.ts'

export const user = (content) => ({ role: 'user' as const, content })
export const inSession = (id) => ({ headers: { 'X-Hermes-Session-Id': id } })
export const refusal = (call) =>
  call.then(
    () => Promise.reject(new Error('The call succeeded')),
    (error) => error,
  )

export async function chunksOf(stream) {
  const chunks = await Array.fromAsync<OpenAI.ChatCompletionChunk>(await stream)
  return { chunks, text: chunks.map((chunk) => chunk.choices[0]?.delta.content ?? '').join('') }
}

export function gatewayOn(home) {
  const gateway = startGateway(home)
  onTestFinished(async () => {
    await gateway.stop()
  })
  return gateway
}

export async function apiHome({ files = {}, config = '', env = '' } = {}) {
  const home = await chatHome({ '.env': apiEnv() + env, ...files }, { config })
  const gateway = gatewayOn(home)
  const address = await gateway.running('api')
  const url = address.replace('0.0.0.0', '127.0.0.1')
  const client = apiClient(url)
  // oxlint-disable-next-line typescript/no-explicit-any -- a completion or a stream, as `more` says
  const create = (messages, more = {}, options = {}): any =>
    client.chat.completions.create(
      {
        model: 'hermes-agent',
        messages: typeof messages === 'string' ? [user(messages)] : messages,
        ...more,
      },
      options,
    )
  return {
    ...home,
    write: (more) => home.write(more),
    gateway,
    address,
    url,
    client,
    create,
    post: (body, headers = {}) =>
      fetch(`${url}/chat/completions`, {
        method: 'POST',
        headers: { authorization: `Bearer ${API_KEY}`, ...headers },
        body,
      }),
    sessions: () => listSessions(home.profile),
    /** A session's transcript, as lines. */
    stored: async (id) =>
      (await listMessages(home.profile, id)).map((message) =>
        message.role === 'tool' ? `tool: ${message.name}` : `${message.role}: ${message.text}`,
      ),
  }
}
