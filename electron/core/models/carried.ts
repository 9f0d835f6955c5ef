// Signed reasoning. The model that wrote it needs it back unchanged, and any other refuses it.
import type { LanguageModelV4StreamPart } from '@ai-sdk/provider'
import { z } from 'zod'
import type { AssistantMessage } from '#shared/chat.ts'
import { isRecord, valueAt } from '#shared/values.ts'
import type { RawCall } from './call-pieces.ts'
import { ownerOf, type Endpoint } from './endpoint.ts'

const fields = z.record(z.string(), z.json())
/** What a provider library hands out with a part, and takes back with it. */
const signed = z.record(z.string(), fields)

const carriedSchema = z.object({
  thoughts: z.array(z.object({ text: z.string(), signed })).optional(),
  text: signed.optional(),
  calls: z.array(signed).optional(),
  /** Fields of the message itself, on OpenAI's protocol. */
  fields: fields.optional(),
})
type Carried = z.infer<typeof carriedSchema>

const signerOf = ({ protocol, baseUrl, model }: Endpoint) => `${protocol} ${baseUrl} ${model}`

const wantsReasoning = ({ protocol, baseUrl, provider }: Endpoint) =>
  protocol === 'openai' && (ownerOf(baseUrl) ?? provider).wantsReasoning === true

/** What of a stored reply may go to this endpoint. */
export function carriedFor(endpoint: Endpoint, { carried }: AssistantMessage): Carried {
  const own = (carried?.origin === signerOf(endpoint) && carriedSchema.safeParse(carried.data).data) || {}
  // Such a server takes a blank for the reasoning of another model, but not an empty string.
  return wantsReasoning(endpoint) ? { ...own, fields: { reasoning_content: ' ', ...own.fields } } : own
}

/** OpenRouter streams a block of text in pieces, the last of which has its signature. */
function addDetail(details: Record<string, unknown>[], piece: Record<string, unknown>): void {
  const last = details.at(-1)
  const field = piece.type === 'reasoning.text' ? 'text' : piece.type === 'reasoning.summary' ? 'summary' : ''
  if (!last || !field || last.type !== piece.type || last.index !== piece.index || last.signature) {
    details.push({ ...piece })
    return
  }
  const text = [last[field], piece[field]].filter((part) => typeof part === 'string').join('')
  Object.assign(last, Object.fromEntries(Object.entries(piece).filter(([, value]) => value)), {
    [field]: text,
  })
}

export function collectCarried(endpoint: Endpoint) {
  const thoughts: { text: string; signed?: unknown }[] = []
  const details: Record<string, unknown>[] = []
  let textSignature: unknown
  let sentReasoningContent = false

  function take(part: LanguageModelV4StreamPart): void {
    if (part.type === 'raw') {
      const delta = valueAt([valueAt(part.rawValue, ['choices'])].flat()[0], ['delta'])
      sentReasoningContent ||= Boolean(valueAt(delta, ['reasoning_content']))
      for (const piece of [valueAt(delta, ['reasoning_details'])].flat().filter(isRecord))
        addDetail(details, piece)
    }
    if (endpoint.protocol === 'openai') return
    if (part.type === 'reasoning-start') thoughts.push({ text: '' })
    const thought = thoughts.at(-1)
    if (thought && (part.type === 'reasoning-start' || part.type === 'reasoning-delta')) {
      if (part.type === 'reasoning-delta') thought.text += part.delta
      thought.signed = part.providerMetadata ?? thought.signed
    }
    if (endpoint.protocol === 'gemini' && (part.type === 'text-start' || part.type === 'text-delta'))
      textSignature = part.providerMetadata ?? textSignature
  }

  function result({ reasoning }: AssistantMessage, calls: RawCall[]): Pick<AssistantMessage, 'carried'> {
    // These families need it wherever they are served, but a server that did not send the field may refuse it.
    const echoes =
      sentReasoningContent && (wantsReasoning(endpoint) || /deepseek|kimi|mimo/i.test(endpoint.model))
    const own = {
      ...(details.length > 0 && { reasoning_details: details }),
      ...(echoes && { reasoning_content: reasoning }),
    }
    const signedThoughts = thoughts.filter((thought) => thought.signed)
    const isSigned = calls.some(({ providerMetadata }) => providerMetadata?.google)
    const data = JSON.stringify({
      thoughts: signedThoughts.length > 0 ? signedThoughts : undefined,
      text: textSignature,
      calls: isSigned ? calls.map(({ providerMetadata }) => providerMetadata ?? {}) : undefined,
      fields: Object.keys(own).length > 0 ? own : undefined,
    })
    return data === '{}' ? {} : { carried: { origin: signerOf(endpoint), data: JSON.parse(data) } }
  }
  return { take, result }
}
