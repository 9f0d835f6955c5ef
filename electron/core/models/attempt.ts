// One try at a reply, from a server or from the built-in model.
import type { Host } from '#core/config'
import type { AssistantMessage, ModelMessage, Prefix, TurnEvent } from '#shared/chat'
import { NO_TOKENS } from '#shared/models'
import { Failure, problemOf } from '#shared/problems'
import type { Endpoint } from './endpoint.ts'
import type { Answer, Exchange } from './exchange.ts'
import { renderPrompt } from './prompt.ts'
import { readReply } from './reply/read-reply.ts'
import { TextSorter } from './reply/text-sorter.ts'
import { carriedOf } from './signed-parts.ts'
import { watchForStall } from './stall.ts'
import { withToolsAsText } from './tools-as-text.ts'

export interface ModelRequest extends Pick<Exchange, 'signal' | 'attended' | 'sessionId'> {
  prefix: Pick<Prefix, 'system' | 'tools'> & Pick<Exchange, 'sections'>
  messages: readonly ModelMessage[]
  onDelta?: (event: TurnEvent & { type: 'text' | 'reasoning' | 'status' | 'warning' }) => void
}

async function send(host: Host, endpoint: Endpoint, exchange: Exchange): Promise<Answer> {
  try {
    return endpoint.local
      ? await (await import('./local/language-model.ts')).sendToBuiltIn(host, endpoint, exchange)
      : await (await import('./adapter/send.ts')).sendToServer(host, endpoint, exchange)
  } catch (error) {
    return { problem: problemOf(error) }
  }
}

/** `refused` names the features to leave out. `wait` is the server's Retry-After, in seconds. */
export async function attemptReply(
  host: Host,
  endpoint: Endpoint,
  request: ModelRequest,
  refused: AssistantMessage['refused'] = {},
): Promise<{ reply: AssistantMessage; wait?: number }> {
  const { prefix, messages, signal, onDelta } = request
  const origin = `${endpoint.protocol} ${endpoint.baseUrl} ${endpoint.model}`
  const { prompt, seal } = renderPrompt(prefix, messages, origin, refused.reasoning)
  const sorter = new TextSorter((type, text) => onDelta?.({ type, text }))
  let reasoning = ''
  let hasBegun = false
  const stall = watchForStall(endpoint, () => hasBegun)

  stall.heard()
  const answer = await send(host, refused.effort ? { ...endpoint, effort: undefined } : endpoint, {
    prompt: refused.tools ? withToolsAsText(prompt) : prompt,
    sections: prefix.sections,
    sessionId: request.sessionId,
    attended: request.attended,
    signal: AbortSignal.any([signal, stall.signal]),
    onDelta(type, text) {
      if (!text) return
      hasBegun = true
      stall.heard()
      if (type === 'text') sorter.push(text)
      else {
        reasoning += text
        onDelta?.({ type, text })
      }
    },
    onProgress(status) {
      stall.heard()
      if (status) onDelta?.({ type: 'status', status })
    },
  })
  const stalled: unknown = stall.signal.reason
  stall.end()
  sorter.end()

  const base = { role: 'assistant', model: endpoint.model, usage: answer.usage ?? NO_TOKENS } as const
  if ('problem' in answer || signal.aborted) {
    const soFar = {
      ...base,
      text: sorter.text,
      reasoning: reasoning + sorter.reasoning || undefined,
      calls: [],
    }
    if (signal.aborted || !('problem' in answer)) return { reply: { ...soFar, stop: 'stopped' } }
    const problem = stalled instanceof Failure ? stalled.problem : answer.problem
    return { reply: { ...soFar, stop: 'failed', problem }, wait: answer.wait }
  }

  const { isAsWritten, ...read } = readReply(answer.parts, answer.isCutOff, sorter, {
    tools: prefix.tools,
    messages,
  })
  const reply = { ...base, ...read }
  return { reply: isAsWritten ? { ...reply, ...carriedOf(reply, answer.parts, origin, seal) } : reply }
}
