// Repairs the streams of servers that follow Chat Completions loosely, since the library needs OpenAI's form.
import { isRecord, parseJson, textOf, valueAt } from '#shared/lib'

interface OpenCall {
  id: string
  name: string
  input: string
  /** The index that the server gave it. Some give every call 0, or none. */
  given: unknown
  /** Gemini signs its calls on this protocol too. */
  signature?: string
}

const KNOWN_ENDINGS = /^(length|content_filter|model_context_window_exceeded|(\w+_)?error)$/

/** Some servers repeat the name, or make up a new id, on every piece; some send no id at all. */
function startsAnother(open: OpenCall, { id, name, input }: OpenCall): boolean {
  if (!name || !open.name || !/^\s*(\{|$)/.test(input)) return false
  if (name !== open.name || (id && id !== open.id)) return true
  return input.trim() !== '' && parseJson(open.input) !== undefined
}

/** Gives a tool call delta its call's index. Ids may repeat, so they are kept in `calls` instead. */
function placePiece(calls: OpenCall[], piece: Record<string, unknown>): object[] {
  const given = valueAt(piece, ['function', 'arguments']) ?? ''
  // Some encode whole arguments twice.
  const decoded =
    typeof given === 'string' &&
    given.startsWith('"{') &&
    valueAt(piece, ['function', 'name']) &&
    parseJson(given)
  const written = decoded || given
  const next: OpenCall = {
    id: textOf(piece.id),
    name: textOf(valueAt(piece, ['function', 'name'])),
    input: typeof written === 'string' ? written : JSON.stringify(written),
    given: piece.index ?? undefined,
  }
  const peers = calls.filter((peer) => next.given === undefined || peer.given === next.given)
  let call = peers.findLast(({ id }) => id && id === next.id) ?? peers.at(-1)
  if (call && !startsAnother(call, next))
    Object.assign(call, { name: call.name || next.name, input: call.input + next.input })
  else if (next.id || next.name || next.input) calls.push((call = next))
  else return []
  call.signature ||= textOf(valueAt(piece, ['extra_content', 'google', 'thought_signature'])) || undefined
  return [{ index: calls.indexOf(call), function: { name: next.name, arguments: next.input } }]
}

function endingOf(reason: string): string {
  const ending = reason.toLowerCase().replace(/^(max_tokens|model_length)$/, 'length')
  return KNOWN_ENDINGS.test(ending) ? ending : 'stop'
}

export function chatStreamRepair() {
  /** In the order of the reply's calls, with their ids. */
  const calls: OpenCall[] = []
  const repair = { calls, error: '', apply }
  let hasEnded = false

  function repairLine(line: string): string {
    const data = /^data:(.*)/.exec(line)?.[1]?.trim()
    if (data === '[DONE]' && !hasEnded) return `data: {"choices":[{"finish_reason":"stop"}]}\n\n${line}`
    const chunk = data && parseJson(data)
    // The library keeps only the message of an error, and not its code.
    if (data && valueAt(chunk, ['error'])) repair.error = data
    const [choice] = [valueAt(chunk, ['choices'])].flat()
    if (!isRecord(choice)) return line

    if (textOf(choice.finish_reason)) {
      hasEnded = true
      choice.finish_reason = endingOf(textOf(choice.finish_reason))
    }
    const { delta } = choice
    if (isRecord(delta) && delta.tool_calls)
      delta.tool_calls = [delta.tool_calls]
        .flat()
        .filter(isRecord)
        .flatMap((piece) => placePiece(calls, piece))
    return `data: ${JSON.stringify(chunk)}`
  }

  function apply(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
    const [decoder, encoder] = [new TextDecoder(), new TextEncoder()]
    let rest = ''
    return body.pipeThrough(
      new TransformStream({
        transform(bytes, out) {
          const lines = (rest + decoder.decode(bytes, { stream: true })).split('\n')
          rest = lines.pop() ?? ''
          out.enqueue(encoder.encode(lines.map((line) => `${repairLine(line)}\n`).join('')))
        },
        flush: (out) => out.enqueue(encoder.encode(`${repairLine(rest)}\n\n`)),
      }),
    )
  }
  return repair
}
