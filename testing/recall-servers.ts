// Mem0 and Honcho on loopback: their routes, their checks of keys and bodies, and a store that keeps text as it came.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { z } from 'zod'

export interface Fault {
  status?: number
  body?: unknown
  headers?: Record<string, string>
  /** Waits for this first. Without a status, it then answers as usual. */
  hold?: Promise<unknown>
  /** Drops the connection. */
  hangUp?: boolean
}

type Route = [method: string, path: RegExp, handle: (body, ...parts) => unknown]

class Refusal extends Error {
  status: number
  constructor(status, detail) {
    super(detail)
    this.status = status
  }
}

function mustExist<Value>(value: Value, what) {
  if (!value) throw new Refusal(404, `${what} not found`)
  return value
}

async function serve(routes: Route[], isAllowed) {
  const requests: { method: string; path: string; query; headers; raw: string; body }[] = []
  const state: { fault: (request) => Fault | undefined | false } = { fault: () => undefined }

  function answer({ method, path, query, headers, body }): [number, unknown] {
    if (!isAllowed(headers)) return [401, { detail: 'Invalid API key.' }]
    try {
      const [, pattern, handle] = mustExist(
        routes.find((route) => route[0] === method && route[1].test(path)),
        'Route',
      )
      const value = handle(body ?? query, ...(pattern.exec(path) ?? []).slice(1))
      return [value === undefined ? 204 : 200, value]
    } catch (error) {
      if (error instanceof Refusal) return [error.status, { detail: error.message }]
      if (!(error instanceof z.ZodError)) throw error
      return [422, { detail: error.issues.map(({ message }) => ({ msg: message, input: body })) }]
    }
  }

  async function respond(incoming, response) {
    const raw = await text(incoming).catch(() => '')
    const { pathname: path, searchParams } = new URL(incoming.url, 'http://localhost')
    const { method, headers } = incoming
    const request = {
      method,
      path,
      query: Object.fromEntries(searchParams),
      headers,
      raw,
      body: raw ? JSON.parse(raw) : undefined,
    }
    requests.push(request)
    const fault = state.fault(request) || {}
    await fault.hold
    if (fault.hangUp) return response.destroy()
    const [status, body] = fault.status ? [fault.status, fault.body] : answer(request)
    response.writeHead(status, { 'content-type': 'application/json', ...fault.headers })
    return response.end(typeof body === 'string' ? body : JSON.stringify(body))
  }

  const server = createServer((incoming, response) => void respond(incoming, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${Object(server.address()).port}`,
    requests,
    /** Decides for each request from now on. Without an argument, the server is well again. */
    fail: (fault: typeof state.fault = () => undefined) => void (state.fault = fault),
    /** All that it was ever sent, for tests of what must not be. */
    heard: () => JSON.stringify(requests),
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}

const words = z.string().min(1)
const record = z.record(z.string(), z.unknown())

/** `hosted` is the platform's API, which stores without telling ids. Otherwise it is the self-hosted server's. */
export async function startMem0({ key = '', hosted = false } = {}) {
  const memories: { id: string; memory: string; user_id: string; metadata? }[] = []
  const added: { messages: { role: string; content: string }[]; infer: boolean }[] = []
  const remember = (memory, user_id = 'hermes-user', metadata = {}) =>
    memories[memories.push({ id: randomUUID(), memory, user_id, metadata }) - 1]

  function add(body) {
    const message = z.strictObject({ role: z.enum(['user', 'assistant']), content: words })
    const shape = {
      messages: z.array(message),
      user_id: words,
      agent_id: words,
      infer: z.boolean(),
      metadata: record,
    }
    const { messages, user_id, infer, metadata } = z.strictObject(shape).parse(body)
    added.push({ messages, infer })
    // No model runs here, so a turn gives no memory.
    const stored = infer ? [] : messages.map(({ content }) => remember(content, user_id, metadata))
    if (hosted) return { status: 'PENDING', event_id: randomUUID() }
    return { results: stored.map(({ id, memory }) => ({ id, memory, event: 'ADD' })) }
  }
  function search(body) {
    const own = hosted ? { rerank: z.boolean() } : { user_id: words.optional() }
    const { filters, top_k } = z
      .strictObject({ query: words, filters: z.object({ user_id: words }), top_k: z.int(), ...own })
      .parse(body)
    return { results: memories.filter(({ user_id }) => user_id === filters.user_id).slice(0, top_k) }
  }
  function remove(_, id) {
    memories.splice(
      memories.indexOf(
        mustExist(
          memories.find((memory) => memory.id === id),
          'Memory',
        ),
      ),
      1,
    )
    return { message: 'Memory deleted successfully' }
  }
  // It heeds only the user, as a client must not count on more.
  const list = ({ filters }) => ({
    next: null,
    results: memories.filter(({ user_id }) => user_id === filters.AND[0].user_id),
  })

  const routes: Route[] = hosted
    ? [
        ['GET', /^\/v1\/ping\/$/, () => ({ status: 'ok' })],
        ['POST', /^\/v3\/memories\/add\/$/, add],
        ['POST', /^\/v3\/memories\/search\/$/, search],
        ['POST', /^\/v3\/memories\/$/, list],
        ['DELETE', /^\/v1\/memories\/([^/]+)\/$/, remove],
      ]
    : [
        ['POST', /^\/memories$/, add],
        ['POST', /^\/search$/, search],
        ['DELETE', /^\/memories\/([^/]+)$/, remove],
      ]
  const server = await serve(routes, (headers) =>
    hosted ? headers.authorization === `Token ${key}` : !key || headers['x-api-key'] === key,
  )
  return {
    ...server,
    remember,
    stored: () => memories.map(({ memory }) => memory),
    /** Each as [message, answer]. */
    turns: () =>
      added.filter(({ infer }) => infer).map(({ messages }) => messages.map(({ content }) => content)),
    /** The config.yaml and files of a home that has agreed to this server, self-hosted. */
    agreed: (more = '') => consent('mem0', server.url, more),
    files: {
      'mem0.json': JSON.stringify({ host: server.url }),
      ...(key && { '.env': `MEM0_API_KEY=${key}\n` }),
    },
  }
}

/** `more` goes under `talaria.recall`, as `wait_ms: 100`. */
export const consent = (provider, address, more = '') =>
  `memory:\n  provider: ${provider}\ntalaria:\n  recall: { enabled: true, agreed_to: "${provider} ${address}", ${more} }\n`

export async function startHoncho({ key = '' } = {}) {
  const known = new Set<string>()
  const messages: { peer_id: string; content: string; session_id: string }[] = []
  const conclusions: { id: string; content: string; observer_id: string; observed_id: string }[] = []
  const card: string[] = []
  const id = z.string().regex(/^[\w-]+$/)
  const need = (...path) => mustExist(known.has(path.join('/')), path.at(-1))
  const created = { created_at: '2030-01-01T00:00:00Z', metadata: {}, configuration: {} }

  const open = (kind) => (body, workspace) => {
    need(workspace)
    known.add(`${workspace}/${kind}/${id.parse(body.id)}`)
    return { ...created, id: body.id, workspace_id: workspace, is_active: true }
  }
  function addMessages(body, workspace, session_id) {
    need(workspace, 'sessions', session_id)
    const message = z.object({
      peer_id: id,
      content: words.max(25_000),
      created_at: z.iso.datetime().optional(),
    })
    const taken = z
      .array(message)
      .max(100)
      .parse(body.messages)
      .map((said) => ({ ...created, ...said, id: randomUUID(), session_id }))
    messages.push(...taken)
    return taken
  }
  function conclude(body, workspace) {
    const shape = z.object({ content: words, observer_id: id, observed_id: id })
    const taken = z
      .array(shape)
      .parse(body.conclusions)
      .map((conclusion) => ({ ...created, ...conclusion, id: randomUUID() }))
    for (const { observer_id, observed_id } of taken)
      for (const peer of [observer_id, observed_id]) need(workspace, 'peers', peer)
    conclusions.push(...taken)
    return taken
  }
  function context({ target }, workspace, peer_id) {
    need(workspace, 'peers', peer_id)
    const lines = conclusions
      .filter(({ observer_id, observed_id }) => observer_id === peer_id && observed_id === target)
      .map(({ content }) => `[2030-01-01 00:00:00] ${content}`)
    const representation = lines.length > 0 ? `## Explicit Observations\n\n${lines.join('\n')}\n` : ''
    return { peer_id, target_id: target, representation, peer_card: card.length > 0 ? card : null }
  }
  function forget(_, _workspace, gone) {
    conclusions.splice(
      conclusions.indexOf(
        mustExist(
          conclusions.find((one) => one.id === gone),
          'Conclusion',
        ),
      ),
      1,
    )
  }

  const under = (rest) => new RegExp(`^/v3/workspaces/([^/]+)/${rest}$`)
  const server = await serve(
    [
      ['POST', /^\/v3\/workspaces$/, (body) => known.add(id.parse(body.id)) && { ...created, id: body.id }],
      ['POST', under('peers'), open('peers')],
      ['POST', under('sessions'), open('sessions')],
      ['POST', under('sessions/([^/]+)/messages'), addMessages],
      ['POST', under('conclusions'), conclude],
      ['DELETE', under('conclusions/([^/]+)'), forget],
      ['GET', under('peers/([^/]+)/context'), context],
    ],
    (headers) => !key || headers.authorization === `Bearer ${key}`,
  )
  return {
    ...server,
    messages,
    card,
    stored: () => conclusions.map(({ content }) => content),
    agreed: (more = '') => consent('honcho', server.url, more),
    files: { 'honcho.json': JSON.stringify({ baseUrl: server.url, hosts: { hermes: { apiKey: key } } }) },
  }
}
