// Fits the replacement of a loosely matched patch to the indentation of the text that it replaces.
import { normalizeNewlines } from '#shared/lib'

/** Maps an indent in the patch to the file's, or to undefined if it is too short to reduce. */
type Shift = (indent: string) => string | undefined

const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? ''
const filledLines = (text: string) => text.split('\n').filter((line) => line.trim())
const wordCount = (line = '') => line.trim().split(/\s+/).length

/**
 * `found` is the match, and `margin` the indent before it, if it starts its line. Returns what replaces
 * both, or undefined if no one shift takes the indents of `old` to those of the file.
 */
export function reindent(found: string, margin: string | undefined, old: string, fresh: string) {
  const quoted = filledLines(old)
  // The match leaves the file's own surrounding space in place, so the replacement must not repeat it.
  const started = old.trimStart() === old ? fresh : fresh.trimStart()
  const [first = '', ...rest] = (old.trimEnd() === old ? started : started.trimEnd()).split('\n')

  const ownIndent = indentOf(filledLines(fresh)[0])
  const movesFirst =
    margin !== undefined && first !== '' && old.trimStart() !== old && ownIndent !== indentOf(quoted[0])
  if (!movesFirst && !rest.some((line) => line.trim())) return [(margin ?? '') + first, ...rest].join('\n')

  const shift = shiftBetween(quoted, filledLines(normalizeNewlines(found)), margin)
  if (!shift) return undefined
  const shifted = (line: string) => (line.trim() ? shift(indentOf(line))?.concat(line.trimStart()) : line)
  const lines = [movesFirst ? shifted(ownIndent + first) : (margin ?? '') + first, ...rest.map(shifted)]
  return lines.includes(undefined) ? undefined : lines.join('\n')
}

function shiftBetween(quoted: string[], actual: string[], margin: string | undefined): Shift | undefined {
  const breaksAlike =
    quoted.length === actual.length && quoted.every((line, at) => wordCount(line) === wordCount(actual[at]))
  if (!breaksAlike && [...quoted.slice(1), ...actual.slice(1)].some(indentOf)) return undefined
  const pairs = (breaksAlike ? quoted : [])
    .map((line, at) => ({ from: indentOf(line), to: indentOf(actual[at]) }))
    .slice(1)

  // A patch may omit the indent of its first line, and still indent the later lines in full.
  const startsAtWord = indentOf(quoted[0]) === '' && pairs.every(({ from, to }) => from === to)
  if (margin !== undefined && !startsAtWord) pairs.push({ from: indentOf(quoted[0]), to: margin })

  const { from, to } = pairs[0] ?? { from: '', to: '' }
  const added = to.endsWith(from) ? to.slice(0, to.length - from.length) : ''
  const removed = from.endsWith(to) ? from.slice(0, from.length - to.length) : ''
  const shift: Shift = (indent) =>
    indent.startsWith(removed) ? added + indent.slice(removed.length) : undefined
  return pairs.every((pair) => shift(pair.from) === pair.to) ? shift : undefined
}
