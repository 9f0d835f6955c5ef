// Tool calls that a model wrote as text, because its server or its template has no other way.
import type { ToolCall } from '#shared/chat'
import { isRecord, parseJson, textOf, valueAt } from '#shared/lib'

const WRAPPERS = /<\/?tool_calls?>|\[TOOL_CALLS\]/

function callOf(name: string, given: unknown): ToolCall {
  const input = typeof given === 'string' ? parseJson(given) : (given ?? {})
  return isRecord(input)
    ? { id: '', name, input: JSON.parse(JSON.stringify(input)) }
    : { id: '', name, input: {}, fault: 'malformed' }
}

/** `{"name": …, "arguments": …}`, or a list of those. */
export function jsonCalls(text: string): ToolCall[] | undefined {
  const written = parseJson(text)
  const items = [written].flat().map((item) => valueAt(item, ['function']) ?? item)
  if (!items.every((item) => textOf(valueAt(item, ['name'])))) return undefined
  return items.map((item) =>
    callOf(textOf(valueAt(item, ['name'])), valueAt(item, ['arguments']) ?? valueAt(item, ['parameters'])),
  )
}

/** `<function=name><parameter=key>value</parameter></function>`, or JSON in place of the parameters. */
function taggedCalls(text: string): ToolCall[] | undefined {
  const functions = [...text.matchAll(/<function=([\w.-]+)>([^]*?)<\/function>\s*/gy)]
  if (functions.map(([whole]) => whole).join('') !== text) return undefined
  return functions.map(([, name = '', body = '']) => {
    const parameters = [...body.matchAll(/<parameter=([\w.-]+)>\n?([^]*?)\n?<\/parameter>/g)]
    const input = Object.fromEntries(parameters.map(([, key, value]) => [key, value]))
    return callOf(name, parameters.length === 0 && body.trim() ? body : input)
  })
}

/** The calls in a text that starts with one, and the words around them. Undefined if one cannot be read. */
export function readCalls(text: string): { calls: ToolCall[]; words: string } | undefined {
  const calls: ToolCall[] = []
  const words: string[] = []
  for (const piece of text.split(WRAPPERS).map((part) => part.trim())) {
    const found = piece ? (jsonCalls(piece) ?? taggedCalls(piece)) : []
    if (found) calls.push(...found)
    else if (/^[[{<]/.test(piece)) return undefined
    else words.push(piece)
  }
  return { calls, words: words.join('\n') }
}
