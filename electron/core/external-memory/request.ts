// One HTTP request to a provider, and what its failure means.
import type { Host } from '#core/config'
import { readCapped } from '#core/platform'
import { EXTERNAL_PROVIDER_NAMES, type Destination } from '#shared/external-memory'
import { oneLine, parseJson, retryAfterSeconds, textOf, truncate, valueAt } from '#shared/lib'
import { deepestCause, Failure, failure, messageOf, problem, type Problem } from '#shared/problems'

const MAX_REPLY_BYTES = 2 ** 21

/** Resolves to the reply's JSON. */
export type Request = (method: 'GET' | 'POST' | 'DELETE', path: string, body?: object) => Promise<unknown>

export class HttpFailure extends Failure {
  readonly status: number
  /** How long the provider asked to be left alone, or zero. */
  readonly askedWaitMs: number

  constructor(cause: Problem, status: number, askedWaitMs: number) {
    super(cause)
    this.status = status
    this.askedWaitMs = askedWaitMs
  }
}

export const factsOf = ({ provider, address }: Destination) => ({
  name: EXTERNAL_PROVIDER_NAMES[provider],
  address,
})

export function unlessMissing(error: unknown): undefined {
  if (error instanceof HttpFailure && error.status === 404) return undefined
  throw error
}

/** Used instead of `AbortSignal.timeout`, which can be garbage-collected inside `AbortSignal.any`. */
export function deadline(ms: number, signal?: AbortSignal): Disposable & { signal: AbortSignal } {
  const late = new AbortController()
  const timer = setTimeout(() => late.abort(), ms)
  return {
    signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
    [Symbol.dispose]: () => clearTimeout(timer),
  }
}

/** FastAPI's list of faults also quotes the input, which is the conversation, so only the messages are taken. */
function detailIn(reply: unknown): string {
  const said = ['detail', 'error', 'message'].map((field) => valueAt(reply, [field])).find(Boolean)
  return [said]
    .flat()
    .map((fault) => textOf(valueAt(fault, ['msg']) ?? valueAt(fault, ['message']) ?? fault))
    .join('; ')
}

function codeFor(status: number) {
  if (status < 400) return 'recallRedirected'
  if (status === 401 || status === 403) return 'recallKeyRefused'
  if (status === 402 || status === 429) return 'recallLimited'
  if (status === 404 || status === 405) return 'recallWrongServer'
  return [400, 413, 422].includes(status) ? 'recallRefused' : 'recallServerFailed'
}

export function requester(
  host: Host,
  to: { destination: Destination; headers: Record<string, string>; key?: string },
  signal: AbortSignal,
): Request {
  const facts = factsOf(to.destination)
  const shown = (text: string) => truncate(oneLine(to.key ? text.replaceAll(to.key, '[key]') : text), 200)

  async function exchange(method: string, path: string, body?: object) {
    try {
      const response = await host.fetch(facts.address + path, {
        method,
        headers: {
          accept: 'application/json',
          ...(body && { 'content-type': 'application/json' }),
          ...to.headers,
        },
        body: body && JSON.stringify(body),
        // A redirect would take the key and the conversation to an address that nobody agreed to.
        redirect: 'manual',
        signal,
      })
      const reply = response.body?.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), { signal })
      return { response, text: (await readCapped(reply, MAX_REPLY_BYTES)).toString() }
    } catch (error) {
      if (signal.aborted) throw failure('recallSlow', facts)
      const cause = deepestCause(error)
      const detail = shown(messageOf(cause) || textOf(valueAt(cause, ['code'])))
      throw failure('recallUnreachable', { ...facts, detail })
    }
  }

  return async (method, path, body) => {
    const { response, text } = await exchange(method, path, body)
    const { ok, status } = response
    const reply = parseJson(text)
    if (ok && (reply !== undefined || method === 'DELETE')) return reply
    const said = shown(detailIn(reply))
    const detail = said ? `HTTP ${status}: ${said}` : `HTTP ${status}`
    const cause = problem(ok ? 'recallWrongServer' : codeFor(status), { ...facts, detail })
    const seconds = retryAfterSeconds(response.headers.get('retry-after'), host.now()) ?? 0
    throw new HttpFailure(cause, status, Math.ceil(seconds * 1000))
  }
}
