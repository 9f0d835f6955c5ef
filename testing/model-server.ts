// A scripted model on loopback. It speaks the OpenAI, Anthropic and Gemini protocols and records raw bodies.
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

const geminiChunk = (parts, finishReason?: string, usageMetadata?: object) =>
  sse({ candidates: [{ content: { role: 'model', parts }, finishReason }], usageMetadata })

/** Gemini sends a call whole, and signs the first call of a reply that it thought about, or else its end. */
async function streamGemini(send, reply, calls) {
  const thoughtSignature = reply.reasoning && 'gemini-signed'
  if (reply.reasoning) send(geminiChunk([{ text: reply.reasoning, thought: true }]))
  for (const text of pieces(reply.text)) send(geminiChunk([{ text }]))
  await reply.hold
  const parts = calls.map(({ id, name, input }, index) => ({
    functionCall: { id, name, args: input },
    ...(index === 0 && { thoughtSignature }),
  }))
  const usage = {
    promptTokenCount: 1000,
    candidatesTokenCount: 20,
    cachedContentTokenCount: reply.cachedTokens,
  }
  send(
    geminiChunk(
      parts.length > 0 ? parts : [{ text: '', thoughtSignature }],
      reply.cutOff ? 'MAX_TOKENS' : 'STOP',
      usage,
    ),
  )
}

const STREAMS = { openai: streamOpenAi, anthropic: streamAnthropic, gemini: streamGemini }

const protocolOf = (path) =>
  path.endsWith('/messages') ? 'anthropic' : path.includes(':streamGenerateContent') ? 'gemini' : 'openai'

export async function startModelServer() {
  const script: (Reply | ((request) => Reply | Promise<Reply>))[] = []
  const requests: { path: string; headers; raw: string; body; system: string; protocol: string }[] = []
  const listings: { path: string; headers }[] = []
  const models: { id: string; [field: string]: unknown }[] = [{ id: 'scripted' }, { id: 'scripted-large' }]
  let callCount = 0

  async function handle(request, response) {
    const raw = await readBody(request)
    if (request.method === 'GET') {
      listings.push({ path: request.url, headers: request.headers })
      response.setHeader('content-type', 'application/json')
      const forGemini = models.map(({ id, ...rest }) => ({ name: `models/${id}`, ...rest }))
      response.end(
        JSON.stringify('x-goog-api-key' in request.headers ? { models: forGemini } : { data: models }),
      )
      return
    }
    const body = JSON.parse(raw)
    const protocol = protocolOf(request.url)
    const system = [body.systemInstruction?.parts ?? body.system ?? body.messages[0].content]
      .flat()
      .map((part) => part.text ?? part)
      .join('')
    const recorded = { path: request.url, headers: request.headers, raw, body, system, protocol }
    requests.push(recorded)

    const next = script.shift() ?? { text: 'OK' }
    const reply = typeof next === 'function' ? await next(recorded) : next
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
    else await STREAMS[protocol]((chunk) => response.write(chunk), reply, calls)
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
    /** What it lists. */
    models,
    /** A config.yaml block that points at this server. */
    config: `model:\n  provider: custom\n  default: scripted\n  base_url: ${url}\n`,
    /** The same, for one of the three protocols. */
    configFor: (protocol) =>
      `model:\n  provider: ${protocol === 'gemini' ? 'gemini' : 'custom'}\n  default: scripted\n  base_url: ${url}\n` +
      (protocol === 'anthropic' ? '  api_mode: anthropic_messages\n' : ''),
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

/** Cache marks move with each request, and are no part of what is cached. */
export const withoutCacheMarks = (value) =>
  JSON.parse(JSON.stringify(value), (key, inner) => (key === 'cache_control' ? undefined : inner))
