// A scripted model on loopback. It speaks the OpenAI and Anthropic protocols and records raw bodies.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text as readBody } from 'node:stream/consumers'

export interface Reply {
  text?: string
  reasoning?: string
  /** `input` may be a string, to send arguments that are not JSON. */
  calls?: { name: string; input: unknown; id?: string }[]
  cutOff?: boolean
  cachedTokens?: number
  /** Sends the text, then waits for this before it ends the reply. */
  hold?: Promise<unknown>
  /** An HTTP error instead. */
  status?: number
  /** That error's whole body, where it is not the usual JSON. */
  body?: string
  headers?: Record<string, string>
  /** Takes over the response, for streams that misbehave. */
  raw?: (response) => unknown
}

export const sse = (data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`
export const openAiChunk = (delta, finish_reason: string | null = null) =>
  sse({ choices: [{ index: 0, delta, finish_reason }] })

const pieces = (text = '') => text.match(/\S+\s*|\s+/g) ?? []
const argumentsOf = ({ input }) => (typeof input === 'string' ? input : JSON.stringify(input))

async function streamOpenAi(send, reply, calls) {
  for (const piece of pieces(reply.reasoning)) send(openAiChunk({ reasoning_content: piece }))
  for (const piece of pieces(reply.text)) send(openAiChunk({ content: piece }))
  await reply.hold
  for (const [index, call] of calls.entries()) {
    send(
      openAiChunk({
        tool_calls: [{ index, id: call.id, type: 'function', function: { name: call.name, arguments: '' } }],
      }),
    )
    send(openAiChunk({ tool_calls: [{ index, function: { arguments: argumentsOf(call) } }] }))
  }
  send(openAiChunk({}, reply.cutOff ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'))
  const usage = {
    prompt_tokens: 1000,
    completion_tokens: 20,
    prompt_tokens_details: { cached_tokens: reply.cachedTokens ?? 0 },
  }
  send(`${sse({ choices: [], usage })}data: [DONE]\n\n`)
}

async function streamAnthropic(send, reply, calls) {
  const cached = reply.cachedTokens ?? 0
  const usage = { input_tokens: 1000 - cached, cache_read_input_tokens: cached, output_tokens: 1 }
  send(
    sse({
      type: 'message_start',
      message: { id: 'msg', role: 'assistant', model: 'scripted', content: [], usage },
    }),
  )
  let index = 0
  const block = (content_block, deltas) => {
    send(sse({ type: 'content_block_start', index, content_block }))
    for (const delta of deltas) send(sse({ type: 'content_block_delta', index, delta }))
    send(sse({ type: 'content_block_stop', index: index++ }))
  }
  if (reply.reasoning) {
    block({ type: 'thinking', thinking: '' }, [
      { type: 'thinking_delta', thinking: reply.reasoning },
      { type: 'signature_delta', signature: 'signed' },
    ])
  }
  if (reply.text)
    block(
      { type: 'text', text: '' },
      pieces(reply.text).map((text) => ({ type: 'text_delta', text })),
    )
  await reply.hold
  for (const call of calls) {
    block({ type: 'tool_use', id: call.id, name: call.name, input: {} }, [
      { type: 'input_json_delta', partial_json: argumentsOf(call) },
    ])
  }
  const stop_reason = reply.cutOff ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn'
  send(
    sse({ type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 20 } }) +
      sse({ type: 'message_stop' }),
  )
}

export async function startModelServer() {
  const script: (Reply | ((request) => Reply))[] = []
  const requests: { path: string; headers; raw: string; body; system: string }[] = []
  const listings: { path: string; headers }[] = []
  let callCount = 0

  async function handle(request, response) {
    const raw = await readBody(request)
    if (request.method === 'GET') {
      listings.push({ path: request.url, headers: request.headers })
      response.setHeader('content-type', 'application/json')
      response.end(JSON.stringify({ data: [{ id: 'scripted' }, { id: 'scripted-large' }] }))
      return
    }
    const body = JSON.parse(raw)
    const isAnthropic = request.url.endsWith('/messages')
    const system = [isAnthropic ? body.system : body.messages[0].content]
      .flat()
      .map((part) => part.text ?? part)
      .join('')
    const recorded = { path: request.url, headers: request.headers, raw, body, system }
    requests.push(recorded)

    const next = script.shift() ?? { text: 'OK' }
    const reply = typeof next === 'function' ? next(recorded) : next
    if (reply.status) {
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers })
      response.end(
        reply.body ??
          JSON.stringify({
            type: 'error',
            error: { type: 'error', message: reply.text ?? 'Scripted failure' },
          }),
      )
      return
    }
    response.writeHead(200, { 'content-type': 'text/event-stream', ...reply.headers })
    const calls = (reply.calls ?? []).map((call) => ({ id: `call_${++callCount}`, ...call }))
    if (reply.raw) await reply.raw(response)
    else await (isAnthropic ? streamAnthropic : streamOpenAi)((chunk) => response.write(chunk), reply, calls)
    response.end()
  }

  const server = createServer((request, response) => void handle(request, response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = server.address()
  const url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}/v1`
  return {
    url,
    requests,
    /** The requests for its list of models. */
    listings,
    /** A config.yaml block that points at this server. */
    config: `model:\n  provider: custom\n  default: scripted\n  base_url: ${url}\n`,
    /** Queues replies. With none queued, it says "OK". */
    reply: (...replies: typeof script) => void script.push(...replies),
    async close() {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}

export const remember = (content, target = 'memory') => ({
  name: 'memory',
  input: { action: 'add', target, content },
})
