// One request through @earendil-works/pi-ai. Nothing outside this folder imports that library.
import type { Api, AssistantMessage, Model, StreamOptions } from '@earendil-works/pi-ai'
import { calculateCost, clampThinkingLevel } from '@earendil-works/pi-ai/models'
import { getOpenCodeSessionHeaders } from '@earendil-works/pi-ai/utils/identity'
import { normalizeContext } from '@earendil-works/pi-ai/utils/transcript'
import { randomUUID } from 'node:crypto'
import type { Host } from '#core/config'
import { sha256 } from '#core/platform'
import { DAY_MS } from '#shared/lib'
import { CHATGPT, type TokenUsage } from '#shared/models'
import { Failure, problem, type Problem } from '#shared/problems'
import { isCloudsOwn } from '../cloud.ts'
import type { Endpoint } from '../endpoint.ts'
import { askedWait, refusalProblem, type Refusal } from '../errors.ts'
import type { Answer, Exchange, Part } from '../exchange.ts'
import { fetchFor, refusalIn, USER_AGENT } from '../transport.ts'
import { cacheLife } from './cache-marks.ts'
import { chatStreamRepair } from './chat-stream.ts'
import { bedrockOptions, vertexOptions } from './cloud-options.ts'
import { BLANK_REPLY, contextOf, partOf } from './messages.ts'
import { describeModel } from './model.ts'
import { hadNoRoom } from './overflow.ts'
import { finishPayload } from './payload.ts'

const FILTERED = /content_filter|refusal|sensitive|safety|recitation|prohibited|blocklist|guardrail|spii/i

/** The library reduces every failure to a string, so this fetch records the status and the cause. */
function watchedFetch(host: Host, endpoint: Endpoint, { onProgress }: Exchange) {
  const seen: { refusal?: Refusal; problem?: Problem } = {}
  const repair = endpoint.protocol === 'openai' ? chatStreamRepair() : undefined
  const fetch: typeof globalThis.fetch = async (input, init) => {
    const response = await fetchFor(host, endpoint)(input, init).catch((error: unknown) => {
      if (error instanceof Failure) seen.problem = error.problem
      throw error
    })
    const { ok, status, headers } = response
    if (!ok || !response.body) {
      seen.refusal = await refusalIn(response)
      throw new Error(`HTTP ${status}`)
    }
    const heard = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out) {
        onProgress()
        out.enqueue(chunk)
      },
    })
    // Piping with the signal ends the body on a stop, whichever network stack it comes from.
    const body = response.body.pipeThrough(heard, { signal: init?.signal ?? undefined })
    return new Response(repair?.apply(body) ?? body, { status, headers: [...headers] })
  }
  return { fetch, seen, repair }
}

async function optionsFor(
  host: Host,
  endpoint: Endpoint,
  model: Model<Api>,
  exchange: Exchange,
): Promise<StreamOptions> {
  const { protocol, provider, cloud, key } = endpoint
  // Hashed, because a session's id reveals when it began.
  const sessionId = exchange.sessionId ? sha256(exchange.sessionId).slice(0, 32) : randomUUID()
  return {
    // A placeholder, as the transport adds the real key. The library infers the kind of key from its prefix.
    apiKey: provider === CHATGPT ? 'withheld' : 'sk-withheld',
    signal: exchange.signal,
    maxTokens: endpoint.maxTokens,
    sessionId,
    // Claude's marks are set with the payload. The other providers cache by themselves.
    cacheRetention: protocol === 'bedrock' ? cacheLife(endpoint, exchange) : 'short',
    identity: { userAgent: { custom: USER_AGENT } },
    headers: getOpenCodeSessionHeaders(model, sessionId),
    // The caller decides how long a model may be silent, and when to try again.
    timeoutMs: DAY_MS,
    maxRetries: 0,
    env: { AZURE_OPENAI_BASE_URL: model.baseUrl },
    onPayload: (payload) => finishPayload(payload, endpoint, exchange),
    ...(cloud && protocol === 'bedrock' && (await bedrockOptions(host, endpoint, cloud))),
    ...(cloud && protocol === 'vertex' && !key && (await vertexOptions(cloud))),
  }
}

function usageOf({ usage }: AssistantMessage, model: Model<Api>): TokenUsage {
  const { output, cacheRead, cacheWrite, cost } = usage
  const input = usage.input + cacheRead + cacheWrite
  const counts = { input, output, cacheRead, cacheWrite }
  if (input === 0 || !(model.cost.input > 0 || cost.totalFromProvider)) return counts
  const listed = (tokens: Partial<typeof usage>) =>
    calculateCost(model, { ...BLANK_REPLY.usage, ...tokens, cost: { ...BLANK_REPLY.usage.cost } }).total
  // A catalogue that gives the cache no price does not mean that it is free.
  const saved = model.cost.cacheRead > 0 ? listed({ input, output }) - listed(usage) : 0
  const total = cost.totalFromProvider ? cost.total : listed({ input, output }) - saved
  return { ...counts, cost: total, saved, priced: input }
}

/** Responses is asked for medium effort by default, since only then is its reasoning returned to be sent back. */
function effortOf({ effort, protocol }: Endpoint, model: Model<Api>, isCatalogued: boolean) {
  const asked =
    effort ?? (isCatalogued && (protocol === 'responses' || protocol === 'azure') ? 'medium' : undefined)
  return asked && model.reasoning ? clampThinkingLevel(model, asked) : undefined
}

export async function sendToServer(host: Host, asked: Endpoint, exchange: Exchange): Promise<Answer> {
  const { endpoint, model: described, load, known } = await describeModel(asked)
  const { protocol, provider, baseUrl } = endpoint
  const effort = effortOf(endpoint, described, known !== undefined)
  const model: Model<Api> = {
    ...described,
    // Unless an effort is set, nothing is said of reasoning, and the provider's default holds.
    reasoning: effort !== undefined,
    thinkingLevelMap: known ? described.thinkingLevelMap : { off: 'none' },
    // Google's SDK builds the path of its own hosts only when it is given no address.
    baseUrl: protocol === 'vertex' && isCloudsOwn(provider, baseUrl) ? '' : described.baseUrl,
  }

  const { fetch, seen, repair } = watchedFetch(host, endpoint, exchange)
  let failed: Omit<Refusal, 'body'> | undefined
  const options: StreamOptions = {
    fetch,
    onResponse: (response) => void (failed = response.status >= 300 ? response : undefined),
    onProviderStreamEvent: () => exchange.onProgress(),
    ...(await optionsFor(host, endpoint, model, exchange)),
  }
  const api = await load()
  const context = normalizeContext(contextOf(exchange.prompt, model))
  const level = effort === 'off' ? undefined : effort
  // `streamSimple` turns a level into each protocol's terms, but it always sets a limit on the reply.
  const events =
    effort && !model.api.includes('openai')
      ? api.streamSimple(model, context, { ...options, reasoning: level })
      : api.stream(model, context, Object.assign(options, { reasoningEffort: level }))
  for await (const event of events) {
    if (event.type === 'text_delta') exchange.onDelta('text', event.delta)
    if (event.type === 'thinking_delta') exchange.onDelta('reasoning', event.delta)
  }

  const reply = await events.result()
  const usage = usageOf(reply, model)
  if (hadNoRoom(reply, model.contextWindow))
    return {
      usage,
      problem: problem('contextFull', { model: model.id, detail: `${usage.input} ≥ ${model.contextWindow}` }),
    }
  if (reply.stopReason === 'error' || reply.stopReason === 'aborted') {
    if (seen.problem) return { problem: seen.problem }
    if (FILTERED.test(reply.rawStopReason ?? '')) return { usage, problem: problem('replyFiltered') }
    const refusal = seen.refusal ?? { ...failed, body: repair?.error || reply.errorMessage || '' }
    const sentImages = exchange.prompt.entries.some(
      (entry) => entry.role !== 'assistant' && entry.images?.length,
    )
    return {
      usage,
      problem: refusalProblem(refusal, endpoint, sentImages),
      wait: askedWait(refusal, host.now()),
    }
  }

  const parts = reply.content.map((block): Part => partOf(block, model))
  for (const [index, call] of parts.filter((part) => part.type === 'call').entries()) {
    const { id = call.id, signature = call.signature } = repair?.calls[index] ?? {}
    Object.assign(call, { id, signature })
  }
  return { parts, usage, isCutOff: reply.stopReason === 'length' }
}
