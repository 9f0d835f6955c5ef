import { randomBytes } from 'node:crypto'
import type {
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  LanguageModelV4Usage,
} from '@ai-sdk/provider'
import {
  NO_TOKENS,
  type AssistantMessage,
  type Message,
  type Prefix,
  type TokenUsage,
  type ToolCall,
  type TurnEvent,
} from '#shared/chat.ts'
import { isRecord, parseJson } from '#shared/values.ts'
import type { Host } from '../home/host.ts'
import { connect } from './connect.ts'
import type { Endpoint } from './endpoint.ts'
import { modelProblem } from './errors.ts'
import { wireMessages, wireTools } from './wire.ts'

export interface ModelRequest {
  prefix: Pick<Prefix, 'system' | 'tools'>
  messages: readonly Message[]
  signal: AbortSignal
  onDelta?: (event: TurnEvent & { type: 'text' | 'reasoning' }) => void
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
  const calls: LanguageModelV4ToolCall[] = []

  function take(part: LanguageModelV4StreamPart): void {
    if (part.type === 'error') throw part.error
    if (part.type === 'tool-call') calls.push(part)
    else if (part.type === 'text-delta' && part.delta) {
      reply.text += part.delta
      onDelta?.({ type: 'text', text: part.delta })
    } else if (part.type === 'reasoning-delta' && part.delta) {
      reply.reasoning = (reply.reasoning ?? '') + part.delta
      onDelta?.({ type: 'reasoning', text: part.delta })
    } else if (part.type === 'finish') {
      reply.usage = usageOf(part.usage)
      if (part.finishReason.unified === 'length') reply.stop = 'length'
    }
  }

  try {
    const model = await connect(host, endpoint)
    const { stream } = await model.doStream({
      prompt: wireMessages(prefix.system, messages),
      tools: prefix.tools.length > 0 ? wireTools(prefix.tools) : undefined,
      maxOutputTokens: endpoint.maxTokens,
      abortSignal: signal,
    })
    for await (const part of stream) take(part)
    signal.throwIfAborted()
  } catch (error) {
    return signal.aborted
      ? { ...reply, stop: 'stopped' }
      : { ...reply, stop: 'failed', problem: modelProblem(error, endpoint) }
  }

  if (calls.length === 0) return reply
  const usedIds = new Set(messages.flatMap((message) => (message.role === 'tool' ? [message.callId] : [])))
  const cutOff = (call: LanguageModelV4ToolCall) => reply.stop === 'length' && call === calls.at(-1)
  return { ...reply, stop: 'tools', calls: calls.map((call) => callOf(call, cutOff(call), usedIds)) }
}

function callOf(call: LanguageModelV4ToolCall, mayBeCutOff: boolean, usedIds: Set<string>): ToolCall {
  // Some servers number each reply's calls from zero. An id must be unique, and valid for every provider.
  const isFit = /^[\w-]{1,40}$/.test(call.toolCallId) && !usedIds.has(call.toolCallId)
  const id = isFit ? call.toolCallId : `call_${randomBytes(12).toString('hex')}`
  usedIds.add(id)

  const source = call.input.trim() || (mayBeCutOff ? '' : '{}')
  if (isRecord(parseJson(source))) return { id, name: call.toolName, input: JSON.parse(source) }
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
