// python-dotenv's syntax, which Hermes reads. The dotenv package differs in its escapes, and gives
// neither the lines that it could not read nor the positions that an edit needs.
import { lineAt, lineEndOf } from '#shared/lib'

interface Binding {
  name: string
  value: string
  start: number
  valueStart: number
  valueEnd: number
  end: number
}

const NAME = /[ \t]*(?:export[ \t]+)?([^\s=#]+)[ \t]*=[ \t]*/y
const QUOTED = /"((?:\\[^]|[^"\\])*)"|'((?:\\[^]|[^'\\])*)'/y
const REST_OF_LINE = /([^\r\n]*)(?:\r\n?|\n|$)/y
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset
  return pattern.exec(text)
}

function readBinding(text: string, start: number): Binding | undefined {
  const [head, name] = matchAt(NAME, text, start) ?? []
  if (!head || !name) return undefined
  const valueStart = start + head.length
  const [quoted = '', double, single] = matchAt(QUOTED, text, valueStart) ?? []
  const [tail = '', rest = ''] = matchAt(REST_OF_LINE, text, valueStart + quoted.length) ?? []
  const end = valueStart + quoted.length + tail.length

  if (quoted) {
    if (!/^\s*(#|$)/.test(rest)) return undefined
    const value =
      double?.replace(/\\([\\"'nrt])/g, (_, char: string) => ESCAPES[char] ?? char) ??
      single?.replace(/\\([\\'])/g, '$1')
    return { name, value: value ?? '', start, valueStart, valueEnd: valueStart + quoted.length, end }
  }
  if (/^["']/.test(rest)) return undefined
  const comment = rest.search(/\s#/.test(head.slice(-1) + rest.charAt(0)) ? /#/ : /\s#/)
  const value = (comment < 0 ? rest : rest.slice(0, comment)).trimEnd()
  return { name, value, start, valueStart, valueEnd: valueStart + value.length, end }
}

function readBindings(text: string): { bindings: Binding[]; firstBadLine?: number } {
  const bindings: Binding[] = []
  let firstBadLine: number | undefined
  for (let offset = 0; offset < text.length;) {
    const binding = readBinding(text, offset)
    if (binding) {
      bindings.push(binding)
      offset = binding.end
      continue
    }
    const [line = ''] = matchAt(REST_OF_LINE, text, offset) ?? []
    if (!/^\s*(#|$)/.test(line)) firstBadLine ??= lineAt(text, offset)
    offset += line.length
  }
  return { bindings, firstBadLine }
}

export function parseDotenv(text: string): { values: Record<string, string>; firstBadLine?: number } {
  const { bindings, firstBadLine } = readBindings(text)
  return { values: Object.fromEntries(bindings.map(({ name, value }) => [name, value])), firstBadLine }
}

export function setDotenv(text: string, name: string, value: string): string {
  const oneLine = value.replace(/[\r\n]/g, '')
  const printed = /[\s#"']/.test(oneLine) ? `"${oneLine.replace(/[\\"]/g, '\\$&')}"` : oneLine
  const binding = readBindings(text).bindings.findLast((candidate) => candidate.name === name)
  if (binding) {
    const after = text.slice(binding.valueEnd)
    return text.slice(0, binding.valueStart) + printed + (after.startsWith('#') ? ' ' : '') + after
  }
  const lineEnd = lineEndOf(text)
  return `${text}${text === '' || /[\r\n]$/.test(text) ? '' : lineEnd}${name}=${printed}${lineEnd}`
}

export function unsetDotenv(text: string, name: string): string {
  return readBindings(text)
    .bindings.filter((binding) => binding.name === name)
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text)
}
