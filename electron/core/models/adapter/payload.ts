// What is added to a request after the library has written it.
import { isRecord, recordOf, textOf } from '#shared/lib'
import { CHATGPT } from '#shared/models'
import { ownerOf } from '../addresses.ts'
import type { Endpoint } from '../endpoint.ts'
import type { Exchange } from '../exchange.ts'
import { takesMarks, withCacheMarks } from './cache-marks.ts'

type Body = Record<string, unknown>

/** Google's placeholder signature for calls that Gemini did not write, since it refuses unsigned ones. */
const UNSIGNED = 'skip_thought_signature_validator'
const NAMESPACE = 'talaria'

const recordsIn = (list: unknown) => [list].flat().filter(isRecord)
const checksSignatures = (model: string) => /gemini-(?![12]\b)/i.test(model)

function signGeminiCalls(body: Body): void {
  for (const { parts } of recordsIn(body.contents)) {
    const first = recordsIn(parts).find((part) => part.functionCall)
    if (first) first.thoughtSignature ??= UNSIGNED
  }
}

function completeChatReplies(body: Body, { baseUrl, provider, model }: Endpoint, { prompt }: Exchange): void {
  const wantsReasoning = (ownerOf(baseUrl) ?? provider).wantsReasoning
  const signatures = new Map(
    prompt.entries
      .flatMap((entry) => (entry.role === 'assistant' ? entry.parts : []))
      .flatMap((part) => (part.type === 'call' ? [[part.id, part.signature]] : [])),
  )
  const isGoogles = checksSignatures(model) && ownerOf(baseUrl)?.id === 'gemini'
  for (const reply of recordsIn(body.messages).filter(({ role }) => role === 'assistant')) {
    // These servers accept a space in place of another model's reasoning, but not an empty string.
    if (wantsReasoning) reply.reasoning_content ||= ' '
    // Gemini signs its calls on this protocol too, in a field that the library does not carry.
    for (const [index, call] of recordsIn(reply.tool_calls).entries()) {
      const signature = signatures.get(textOf(call.id)) ?? (isGoogles && index === 0 && UNSIGNED)
      if (signature) call.extra_content = { google: { thought_signature: signature } }
    }
  }
}

/** A ChatGPT plan takes tools only inside a namespace, and no message from `system`. */
function fitToPlan(body: Body): void {
  for (const item of recordsIn(body.input)) {
    if (item.role === 'system') item.role = 'developer'
    if (item.type === 'function_call') item.namespace = NAMESPACE
  }
  if (body.tools)
    body.tools = [{ type: 'namespace', name: NAMESPACE, description: 'Your tools.', tools: body.tools }]
}

export function finishPayload(payload: unknown, endpoint: Endpoint, exchange: Exchange): Body {
  const { protocol, provider, model, server, cloud } = endpoint
  const body = recordOf(payload)
  if (provider === CHATGPT) fitToPlan(body)
  if (protocol === 'openai') completeChatReplies(body, endpoint, exchange)
  if ((protocol === 'gemini' || protocol === 'vertex') && checksSignatures(model)) signGeminiCalls(body)
  return {
    ...(takesMarks(endpoint) ? withCacheMarks(body, endpoint, exchange) : body),
    ...(cloud?.guardrail && { guardrailConfig: cloud.guardrail }),
    ...server?.extraBody,
  }
}
