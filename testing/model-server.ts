// A scripted model on loopback. It records raw bodies, and refuses what the real providers refuse.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text as readBody } from 'node:stream/consumers'
import { cuts, load, running, type Ollama } from './model-server/ollama.ts'
import { isMistral } from './model-server/openai.ts'
import { firstBreach, PROTOCOLS, routeOf } from './model-server/protocols.ts'
import { streamable, type Reply } from './model-server/reply.ts'
import { isChatGpt } from './model-server/responses.ts'

export { openAiChunk } from './model-server/openai.ts'
export { type Reply, sse } from './model-server/reply.ts'

interface Recorded {
  path: string
  headers
  raw: string
  body
  system: string
  protocol: string
  model: string
  wasCut?: boolean
}

const API_MODES = { anthropic: 'anthropic_messages', responses: 'codex_responses' }

function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers })
  response.end(typeof body === 'string' ? body : JSON.stringify(body))
}

function listFor({ headers }, models) {
  if ('x-goog-api-key' in headers)
    return { models: models.map(({ id, ...rest }) => ({ name: `models/${id}`, ...rest })) }
  if (isChatGpt({ headers }))
    return { models: models.map(({ id, ...rest }) => ({ slug: id, visibility: 'list', ...rest })) }
  return { data: models }
}

export async function startModelServer() {
  const script: (Reply | ((request) => Reply | Promise<Reply>))[] = []
  let [callCount, issuedCount] = [0, 0]
  const issued = {
    nextNumber: () => ++issuedCount,
    thinking: new Map(),
    /** Gemini's signatures and OpenAI's encrypted reasoning. */
    opaque: new Set(),
    reasoningBefore: new Map(),
  }
  const nextCallId = (model) =>
    isMistral(model) ? `call${String(++callCount).padStart(5, '0')}` : `call_${++callCount}`

  function answerBesideChat(request, pathname, raw) {
    const { ollama, props, models, listings } = scripted
    if (request.method !== 'GET') {
      const isLoad = ollama && pathname === '/api/generate' && !JSON.parse(raw).prompt
      return isLoad ? load(ollama, JSON.parse(raw).model) : undefined
    }
    if (pathname === '/api/ps') return ollama && running(ollama, models[0]?.id ?? 'scripted')
    if (pathname === '/props') return props
    if (!pathname.endsWith('/models')) return undefined
    listings.push({ path: request.url, headers: request.headers })
    return listFor(request, models)
  }

  function record({ url: path, headers }, { protocol, model }, raw) {
    const body = JSON.parse(raw)
    const system = PROTOCOLS[protocol].systemOf(body)
    const recorded: Recorded = {
      path,
      headers,
      raw,
      body,
      system,
      protocol,
      model: model || (body.model ?? ''),
    }
    if (scripted.ollama) {
      load(scripted.ollama, recorded.model)
      recorded.wasCut = cuts(scripted.ollama, recorded)
    }
    scripted.requests.push(recorded)
    return recorded
  }

  async function chat(request, response) {
    const { protocol, model } = request
    const { stream, errorBody, errorHeaders, contentType = 'text/event-stream' } = PROTOCOLS[protocol]
    const breach = firstBreach(request, { issued, window: scripted.ollama ? undefined : scripted.window })
    if (breach) {
      const { name: rule, message, code, status = 400 } = breach
      scripted.refusals.push({ protocol, rule, message })
      sendJson(response, status, (breach.errorBody ?? errorBody)(message, code), errorHeaders)
      return
    }
    const next = script.shift() ?? { text: 'OK' }
    const reply = typeof next === 'function' ? await next(request) : next
    if (reply.status) {
      const message = reply.text ?? 'Scripted failure'
      const usual =
        protocol === 'bedrock' ? { message } : { type: 'error', error: { type: 'error', message } }
      sendJson(response, reply.status, reply.body ?? usual, reply.headers)
      return
    }
    response.writeHead(200, { 'content-type': contentType, ...reply.headers })
    const content = streamable(reply, () => nextCallId(model))
    if (reply.raw) await reply.raw(response)
    else await stream((chunk) => response.write(chunk), content, request, issued)
    response.end()
  }

  async function handle(request, response) {
    const raw = await readBody(request)
    const [pathname] = request.url.split('?')
    const route = request.method === 'POST' && routeOf(pathname)
    if (route) return chat(record(request, route, raw), response)
    const answer = answerBesideChat(request, pathname, raw)
    return sendJson(response, answer ? 200 : 404, answer ?? { error: { message: 'Not found' } })
  }

  const server = createServer((request, response) => void handle(request, response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = server.address()
  const url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}/v1`
  const configFor = (protocol) =>
    `model:\n  provider: ${['gemini', 'bedrock'].includes(protocol) ? protocol : 'custom'}\n  default: scripted\n  base_url: ${url}\n` +
    (protocol in API_MODES ? `  api_mode: ${API_MODES[protocol]}\n` : '')
  const scripted = {
    url,
    /** The requests for a reply, also those that it refused. */
    requests: [] as Recorded[],
    refusals: [] as { protocol: string; rule: string; message: string }[],
    /** The requests for its list of models. */
    listings: [] as { path: string; headers }[],
    /** What it lists. */
    models: [{ id: 'scripted' }, { id: 'scripted-large' }] as { id: string; [field: string]: unknown }[],
    /** When set, the most tokens that a request may have. */
    window: undefined as number | undefined,
    /** When set, it plays Ollama. */
    ollama: undefined as Ollama | undefined,
    /** When set, its answer to llama.cpp's /props. */
    props: undefined as object | undefined,
    /** A config.yaml block that points at this server. */
    config: configFor('openai'),
    /** The same, for any of its protocols. */
    configFor,
    /** Queues replies. With none queued, it says "OK". */
    reply: (...replies: typeof script) => void script.push(...replies),
    /** Plays another account, which cannot read the reasoning that was issued so far. */
    forgetSignatures() {
      for (const known of [issued.thinking, issued.opaque, issued.reasoningBefore]) known.clear()
    },
    async close() {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return scripted
}

export const remember = (content, target = 'memory') => ({
  name: 'memory',
  input: { action: 'add', target, content },
})

/** Cache marks move with each request, and are no part of what is cached. */
export const withoutCacheMarks = (value) =>
  JSON.parse(JSON.stringify(value), (key, inner) => (key === 'cache_control' ? undefined : inner))
