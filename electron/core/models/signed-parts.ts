// Signed reasoning is valid only after the same history, so each reply stores a digest of its history, and
// signatures are dropped once a summary, an edit or an erasure changes that.
import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { AssistantMessage, ModelMessage, ToolDefinition } from '#shared/chat'
import type { Part } from './exchange.ts'

/** A reply's parts in order. Text and reasoning are ranges of the reply's own, so nothing is stored twice. */
const layout = z.object({
  seal: z.string(),
  parts: z.array(
    z.object({
      type: z.enum(['text', 'reasoning', 'call']),
      range: z.tuple([z.number(), z.number()]).optional(),
      signature: z.string().optional(),
      redacted: z.boolean().optional(),
      item: z.string().optional(),
      namespace: z.string().optional(),
    }),
  ),
})

export interface Seal {
  add(message: ModelMessage): void
  /** The digest of the history so far, and of this reply to it. */
  of(reply: AssistantMessage): string
}

function contentOf(message: ModelMessage): string {
  if (message.role === 'user') return JSON.stringify([message.context, message.attachments, message.text])
  if (message.role === 'tool') return JSON.stringify([message.output, message.isError])
  return JSON.stringify([message.text, message.calls.map(({ name, input }) => [name, input])])
}

export function historySeal(system: string, tools: ToolDefinition[]): Seal {
  const hash = createHash('sha256').update(JSON.stringify([system, tools]))
  return {
    add: (message) => void hash.update(contentOf(message)),
    of: (reply) =>
      hash
        .copy()
        .update(contentOf(reply) + (reply.reasoning ?? ''))
        .digest('base64url')
        .slice(0, 22),
  }
}

/** The reply's signed parts, or undefined if its model or history differs, or it has no digest. */
export function signedParts(reply: AssistantMessage, origin: string, seal: Seal): Part[] | undefined {
  const stored = reply.carried?.origin === origin ? layout.safeParse(reply.carried.data).data : undefined
  if (!stored || stored.seal !== seal.of(reply)) return undefined
  const calls = [...reply.calls]
  return stored.parts.flatMap(({ type, range = [], ...signed }): Part[] =>
    type === 'call'
      ? calls.splice(0, 1).map((call) => ({ type, ...signed, ...call }))
      : [{ type, ...signed, text: (reply[type] ?? '').slice(...range) }],
  )
}

/** The text and the reasoning of some parts, each joined into paragraphs, and where each part lies in them. */
export function joinParts(parts: Part[]) {
  const joined = { text: '', reasoning: '' }
  const placed = parts.map((part) => {
    const { type, signature, redacted, item, namespace } = part
    const signed = { type, signature: signature || undefined, redacted, item, namespace }
    if (part.type === 'call') return signed
    const before = joined[part.type]
    const start = before && part.text ? `${before}\n\n` : before
    joined[part.type] = start + part.text
    return { ...signed, range: [start.length, start.length + part.text.length] }
  })
  return { ...joined, placed }
}

export function carriedOf(
  reply: AssistantMessage,
  parts: Part[],
  origin: string,
  seal: Seal,
): Pick<AssistantMessage, 'carried'> {
  if (!parts.some(({ signature, item }) => signature || item)) return {}
  const data = JSON.stringify({ seal: seal.of(reply), parts: joinParts(parts).placed })
  return { carried: { origin, data: JSON.parse(data) } }
}
