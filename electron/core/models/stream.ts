import { randomBytes } from 'node:crypto'
import type { LanguageModelV4StreamPart, LanguageModelV4Usage } from '@ai-sdk/provider'
import {
  NO_TOKENS,
  type AssistantMessage,
  type ModelMessage,
  type Prefix,
  type TokenUsage,
  type ToolCall,
  type TurnEvent,
} from '#shared/chat.ts'
import { failure, phrase } from '#shared/problem.ts'
import { isRecord, parseJson, valueAt } from '#shared/values.ts'
import { countOf } from '../home/config-defaults.ts'
import type { Host } from '../home/host.ts'
import { pause } from '../home/pause.ts'
import { cachePlan, markPrompt } from './cache-marks.ts'
import { addCallPieces, type RawCall } from './call-pieces.ts'
import { collectCarried } from './carried.ts'
import { connect } from './connect.ts'
import { ownerOf, type Endpoint } from './endpoint.ts'
import { askedWait, modelProblem } from './errors.ts'
import { countImages, withoutRefusedImages } from './refused-images.ts'
import { retryWait } from './retry.ts'
import { watchForStall } from './stall.ts'
import { PORTABLE_ID, wireMessages, wireTools } from './wire.ts'

export interface ModelRequest {
  /** Without `sections`, it is a question that no other will extend, and nothing is marked for caching. */
  prefix: Pick<Prefix, 'system' | 'tools'> & Partial<Pick<Prefix, 'sections'>>
  messages: readonly ModelMessage[]
  signal: AbortSignal
  /** Someone is typing the messages, and may pause for longer than the short cache lives. */
  attended?: boolean
  onDelta?: (event: TurnEvent & { type: 'text' | 'reasoning' | 'status' | 'warning' }) => void
}

/** One reply. It never throws: a stop or a failure is the reply's `stop`, and the text so far is kept. */
export async function streamReply(
  host: Host,
  endpoint: Endpoint,
  request: ModelRequest,
): Promise<AssistantMessage> {
  let messages = withoutRefusedImages(request.messages, endpoint.model)
  let reply = await withRetries(host, endpoint, { ...request, messages })
  // Those that it has taken before stay, unless it refuses them too.
  for (const imagesLeftOut of ['latest', 'all'] as const) {
    if (reply.problem?.code !== 'imageRefused' || reply.text) break
    const fewer = withoutRefusedImages(request.messages, endpoint.model, imagesLeftOut)
    if (countImages(fewer) === countImages(messages)) continue
    if (!reply.imagesLeftOut) request.onDelta?.({ type: 'warning', problem: reply.problem })
    messages = fewer
    reply = { ...(await withRetries(host, endpoint, { ...request, messages })), imagesLeftOut }
  }
  return reply
}

async function withRetries(host: Host, endpoint: Endpoint, request: ModelRequest): Promise<AssistantMessage> {
  const { signal, onDelta } = request
  for (let attempt = 1; ; attempt++) {
    const { reply, error } = await tryOnce(host, endpoint, request)
    const { problem, ...rest } = reply
    // What has been shown cannot be taken back.
    if (!problem || reply.text || reply.reasoning) return reply
    const seconds = retryWait(endpoint, problem, attempt, askedWait(error, host.now()))
    if (seconds === undefined) return reply

    const status = phrase('statusRetrying', { seconds: Math.ceil(seconds), cause: problem })
    onDelta?.({ type: 'status', status })
    await pause(seconds * 1000, signal)
    if (signal.aborted) return { ...rest, stop: 'stopped' }
  }
}

async function tryOnce(
  host: Host,
  endpoint: Endpoint,
  request: ModelRequest,
): Promise<{ reply: AssistantMessage; error?: unknown }> {
  const { prefix, messages, signal, onDelta } = request
  const reply: AssistantMessage = {
    role: 'assistant',
    text: '',
    calls: [],
    model: endpoint.model,
    stop: 'done',
    usage: NO_TOKENS,
  }
  const calls: RawCall[] = []
  const carried = collectCarried(endpoint)
  const inPieces = endpoint.protocol === 'openai'
  const stall = watchForStall(endpoint, () => Boolean(reply.text || reply.reasoning))
  let finished = false

  function take(part: LanguageModelV4StreamPart): void {
    if (part.type === 'error') throw part.error
    carried.take(part)
    if (part.type === 'raw') addCallPieces(calls, part.rawValue)
    else if (part.type === 'tool-call' && !inPieces) calls.push(part)
    else if (part.type === 'text-delta' && part.delta) {
      reply.text += part.delta
      onDelta?.({ type: 'text', text: part.delta })
    } else if (part.type === 'reasoning-delta' && part.delta) {
      reply.reasoning = (reply.reasoning ?? '') + part.delta
      onDelta?.({ type: 'reasoning', text: part.delta })
    } else if (part.type === 'finish') {
      reply.usage = usageOf(part.usage)
      const { unified, raw } = part.finishReason
      finished = raw !== undefined && unified !== 'error' && raw !== 'error'
      if (unified === 'length') reply.stop = 'length'
      if (unified === 'content-filter') throw failure('replyFiltered')
    }
    stall.heard()
  }

  try {
    const cache = cachePlan(endpoint, prefix, request.attended)
    const model = await connect(host, endpoint, {
      cache,
      onBytes: stall.heard,
      tools: prefix.tools,
      keep: prefix.sections !== undefined,
      onStatus(status) {
        stall.heard()
        onDelta?.({ type: 'status', status })
      },
    })
    const prompt = wireMessages(endpoint, prefix.system, messages)
    stall.heard()
    const { stream } = await model.doStream({
      prompt: cache && endpoint.protocol === 'anthropic' ? markPrompt(prompt, cache) : prompt,
      tools: prefix.tools.length > 0 ? wireTools(prefix.tools) : undefined,
      maxOutputTokens: outputLimit(endpoint),
      abortSignal: AbortSignal.any([signal, stall.signal]),
      includeRawChunks: inPieces,
    })
    for await (const part of stream) take(part)
    signal.throwIfAborted()
    if (!finished) throw new Error('it stopped before its end')
  } catch (error) {
    if (signal.aborted) return { reply: { ...reply, stop: 'stopped' } }
    const problem = modelProblem(
      stall.signal.aborted ? stall.signal.reason : error,
      endpoint,
      countImages(messages) > 0,
    )
    return { reply: { ...reply, stop: 'failed', problem }, error }
  } finally {
    stall.end()
  }

  const whole = { ...reply, ...carried.result(reply, calls) }
  if (calls.length === 0) return { reply: whole }
  const usedIds = new Set(messages.flatMap((message) => (message.role === 'tool' ? [message.callId] : [])))
  const cutOff = (call: RawCall) => reply.stop === 'length' && call === calls.at(-1)
  return {
    reply: { ...whole, stop: 'tools', calls: calls.map((call) => callOf(call, cutOff(call), usedIds)) },
  }
}

/** Anthropic's protocol needs a limit. For any model but Claude the library's is 4,096, too few to write a file. */
function outputLimit({ maxTokens, protocol, baseUrl, model }: Endpoint): number | undefined {
  const isGuest = protocol === 'anthropic' && ownerOf(baseUrl) !== undefined && !/claude/i.test(model)
  return maxTokens ?? (isGuest ? 32_000 : undefined)
}

function callOf(call: RawCall, mayBeCutOff: boolean, usedIds: Set<string>): ToolCall {
  // Some servers number each reply's calls from zero. An id must be unique, and valid for every provider.
  const isFit = PORTABLE_ID.test(call.toolCallId) && !usedIds.has(call.toolCallId)
  const id = isFit ? call.toolCallId : `call_${randomBytes(12).toString('hex')}`
  usedIds.add(id)

  // Arguments that were cut off before they began look like none at all.
  const source = call.input.trim() || '{}'
  if (isRecord(parseJson(source)) && !(mayBeCutOff && source === '{}'))
    return { id, name: call.toolName, input: JSON.parse(source) }
  return { id, name: call.toolName, input: {}, fault: mayBeCutOff ? 'cut-off' : 'malformed' }
}

function usageOf({ inputTokens, outputTokens, raw }: LanguageModelV4Usage): TokenUsage {
  // DeepSeek and Kimi have names of their own for it.
  const cached = countOf(valueAt(raw, ['prompt_cache_hit_tokens']) ?? valueAt(raw, ['cached_tokens']))
  return {
    input: inputTokens.total ?? 0,
    output: outputTokens.total ?? 0,
    cacheRead: inputTokens.cacheRead || (cached ?? 0),
    cacheWrite: inputTokens.cacheWrite ?? 0,
  }
}
