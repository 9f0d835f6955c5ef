// Positions in YAML source text, and the splices that edits are made of.
import { isCollection, isNode, isPair, isScalar, Lexer, CST, type Pair } from 'yaml'
import { lineEndOf } from '#shared/lib'

export function splice(text: string, start: number, end: number, insert = ''): string {
  return text.slice(0, start) + insert + text.slice(end)
}

export function startOf(node: unknown): number {
  if (isPair(node)) return startOf(node.key)
  return isNode(node) ? (node.range?.[0] ?? 0) : 0
}

/** A key with nothing after its colon. */
export function isBlank(node: unknown): boolean {
  return !isNode(node) || (isScalar(node) && node.range?.[0] === node.range?.[1])
}

export function afterColon(text: string, pair: Pair): number {
  return text.indexOf(':', endOf(text, pair.key)) + 1
}

/** Just past a node's last character. The parser's own ranges take in the comments that follow. */
export function endOf(text: string, node: unknown): number {
  if (isPair(node)) return isBlank(node.value) ? afterColon(text, node) : endOf(text, node.value)
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1))
  const end = isNode(node) ? (node.range?.[1] ?? 0) : 0
  // Under `|+` the blank lines at the end are part of the value.
  const keepsBlankLines = isScalar(node) && /^[|>]\d?\+/.test(text.slice(startOf(node), startOf(node) + 3))
  if (keepsBlankLines) return text.slice(0, end).replace(/(\r\n?|\n)$/, '').length
  return text.slice(0, end).trimEnd().length
}

function lineStart(text: string, offset: number): number {
  const before = text.slice(0, offset)
  return Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1
}

function lineEnd(text: string, offset: number): number {
  const length = text.slice(offset).search(/[\r\n]/)
  return length < 0 ? text.length : offset + length
}

export function columnOf(text: string, node: unknown): number {
  return startOf(node) - lineStart(text, startOf(node))
}

/** Adds lines below the line that holds `offset`. */
export function insertLines(text: string, offset: number, lines: string[]): string {
  const at = lineEnd(text, offset)
  return splice(text, at, at, lines.map((line) => lineEndOf(text) + line).join(''))
}

/** The comments that start between two offsets. */
export function commentsIn(text: string, start: number, end: number): string[] {
  const comments: string[] = []
  let [offset, inScalar] = [0, false]
  for (const token of new Lexer().lex(text.replace(/\r(?!\n)/g, '\n'))) {
    if (offset >= end) break
    if (!inScalar && offset >= start && token.startsWith('#')) comments.push(token.trimEnd())
    if (inScalar || ![CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(token)) offset += token.length
    inScalar = !inScalar && token === CST.SCALAR
  }
  return comments
}

/** Removes the lines that a node stands on. The comments on them stay. */
export function removeLines(text: string, node: unknown): string {
  const start = lineStart(text, startOf(node))
  const end = endOf(text, node)
  const stop = lineEnd(text, end)
  const margin = /^ */.exec(text.slice(start))?.[0] ?? ''
  const comments = commentsIn(text, start, stop).map((comment) => margin + comment)
  if (comments.length > 0) return splice(text, start, stop, comments.join(lineEndOf(text)))

  const lineBreak = /^(\r\n?|\n)/.exec(text.slice(stop, stop + 2))?.[0]
  if (lineBreak) return splice(text, start, stop + lineBreak.length)
  return text.slice(0, start).replace(/(\r\n?|\n)$/, '')
}

/** Removes one item of a `[…]` or `{…}`, with one comma. */
export function removeFlowItem(text: string, items: unknown[], index: number): string {
  const start = startOf(items[index])
  const end = endOf(text, items[index])
  const comma = /^\s*,[ \t]*/.exec(text.slice(end))?.[0]
  if (comma) return splice(text, start, end + comma.length)
  const previousEnd = index > 0 ? endOf(text, items[index - 1]) : start
  return splice(text, text.slice(previousEnd, start).includes('#') ? start : previousEnd, end)
}
