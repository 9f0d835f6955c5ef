// The OpenAI protocol sends a tool call in pieces. The library goes by their index first, and so merges
// or drops calls from servers that give them all index 0, or none. Here the id decides.
import type { SharedV4ProviderMetadata } from '@ai-sdk/provider'
import { isRecord, parseJson, textOf, valueAt } from '#shared/values.ts'

export interface RawCall {
  toolCallId: string
  toolName: string
  input: string
  index?: number
  providerMetadata?: SharedV4ProviderMetadata
}

/** Adds the pieces in one chunk of the stream to `calls`. */
export function addCallPieces(calls: RawCall[], chunk: unknown): void {
  const [choice] = [valueAt(chunk, ['choices'])].flat()
  for (const piece of [valueAt(choice, ['delta', 'tool_calls'])].flat().filter(isRecord)) {
    const index = typeof piece.index === 'number' ? piece.index : undefined
    const id = textOf(piece.id)
    const name = textOf(valueAt(piece, ['function', 'name']))
    const written = valueAt(piece, ['function', 'arguments'])
    const input = typeof written === 'string' ? written : ''

    const peers = calls.filter((call) => index === undefined || call.index === index)
    const known = id ? peers.findLast((call) => call.toolCallId === id) : undefined
    const open = known ?? peers.at(-1)
    if (open && !startsAnother(open, { toolCallId: id, toolName: name, input })) {
      open.toolName ||= name
      open.input += input
      open.providerMetadata ??= signatureOf(piece)
    } else if (id || name || input)
      calls.push({ toolCallId: id, toolName: name, input, index, providerMetadata: signatureOf(piece) })
  }
}

/** Gemini signs its calls on this protocol too. */
function signatureOf(piece: unknown): RawCall['providerMetadata'] {
  const thoughtSignature = textOf(valueAt(piece, ['extra_content', 'google', 'thought_signature']))
  return thoughtSignature ? { google: { thoughtSignature } } : undefined
}

/** Some servers repeat the name, or make up a new id, on every piece; some send no id at all. */
function startsAnother(open: RawCall, { toolCallId, toolName, input }: RawCall): boolean {
  if (!toolName || !open.toolName || !/^\s*(\{|$)/.test(input)) return false
  if (toolName !== open.toolName || (toolCallId && toolCallId !== open.toolCallId)) return true
  return input.trim() !== '' && parseJson(open.input) !== undefined
}
