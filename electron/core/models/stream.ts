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
import { failure } from '#shared/problem.ts'
import { isRecord, parseJson } from '#shared/values.ts'
import type { Host } from '../home/host.ts'
import { addCallPieces, type RawCall } from './call-pieces.ts'
import { connect } from './connect.ts'
import type { Endpoint } from './endpoint.ts'
import { modelProblem } from './errors.ts'
import { wireMessages, wireTools } from './wire.ts'

export interface ModelRequest {
  prefix: Pick<Prefix, 'system' | 'tools'>
  messages: readonly ModelMessage[]
  signal: AbortSignal
  onDelta?: (event: TurnEvent & { type: 'text' | 'reasoning' | 'status' }) => void
}

/** One reply. It never throws: a stop or a failure is the reply's `stop`, and the text so far is kept. */
export async function streamReply(
  host: Host,
  endpoint: Endpoint,
  request: ModelRequest,
): Promise<AssistantMessage> {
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
  const inPieces = endpoint.protocol === 'openai'
  let finished = false

  function take(part: LanguageModelV4StreamPart): void {
    if (part.type === 'error') throw part.error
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
      finished = raw !== undefined && raw !== 'error'
      if (unified === 'length') reply.stop = 'length'
      if (unified === 'content-filter') throw failure('replyFiltered')
    }
  }

  try {
    const model = await connect(host, endpoint)
    const { stream } = await model.doStream({
      prompt: wireMessages(prefix.system, messages),
      tools: prefix.tools.length > 0 ? wireTools(prefix.tools) : undefined,
      maxOutputTokens: endpoint.maxTokens,
      abortSignal: signal,
      includeRawChunks: inPieces,
    })
    for await (const part of stream) take(part)
    signal.throwIfAborted()
    if (!finished) throw new Error('it stopped before its end')
  } catch (error) {
    return signal.aborted
      ? { ...reply, stop: 'stopped' }
      : { ...reply, stop: 'failed', problem: modelProblem(error, endpoint) }
  }

  if (calls.length === 0) return reply
  const usedIds = new Set(messages.flatMap((message) => (message.role === 'tool' ? [message.callId] : [])))
  const cutOff = (call: RawCall) => reply.stop === 'length' && call === calls.at(-1)
  return { ...reply, stop: 'tools', calls: calls.map((call) => callOf(call, cutOff(call), usedIds)) }
}

function callOf(call: RawCall, mayBeCutOff: boolean, usedIds: Set<string>): ToolCall {
  // Some servers number each reply's calls from zero. An id must be unique, and valid for every provider.
  const isFit = /^[\w-]{1,40}$/.test(call.toolCallId) && !usedIds.has(call.toolCallId)
  const id = isFit ? call.toolCallId : `call_${randomBytes(12).toString('hex')}`
  usedIds.add(id)

  // Arguments that were cut off before they began look like none at all.
  const source = call.input.trim() || '{}'
  if (isRecord(parseJson(source)) && !(mayBeCutOff && source === '{}'))
    return { id, name: call.toolName, input: JSON.parse(source) }
  return { id, name: call.toolName, input: {}, fault: mayBeCutOff ? 'cut-off' : 'malformed' }
}

function usageOf({ inputTokens, outputTokens }: LanguageModelV4Usage): TokenUsage {
  return {
    input: inputTokens.total ?? 0,
    output: outputTokens.total ?? 0,
    cacheRead: inputTokens.cacheRead ?? 0,
    cacheWrite: inputTokens.cacheWrite ?? 0,
  }
}
