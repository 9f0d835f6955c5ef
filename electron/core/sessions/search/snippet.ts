import type { Marked, Span } from '#shared/search'
import { foldText, mergeSpans, unfoldSpans } from './fold.ts'

const MAX_MARKS_A_TERM = 200

function findTerms(text: string, terms: string[]): Span[] {
  if (terms.length === 0) return []
  const folded = foldText(text)
  const spans = terms.flatMap((term) => {
    const found: Span[] = []
    let at = folded.indexOf(term)
    for (; at >= 0 && found.length < MAX_MARKS_A_TERM; at = folded.indexOf(term, at + term.length))
      found.push([at, at + term.length])
    return found
  })
  return unfoldSpans(text, mergeSpans(spans))
}

/** Where the stretch of `size` characters with the most different words of the query begins. */
function richestStart(text: string, marks: Span[], size: number): number {
  const words = marks.map(([start, end]) => ({ start, end, word: foldText(text.slice(start, end)) }))
  let best = { start: 0, richness: 0 }
  for (const { start } of words) {
    const inside = words.filter((other) => other.start >= start && other.end <= start + size)
    const richness = [...new Set(inside.map(({ word }) => word))].join('').length || 1
    if (richness > best.richness) best = { start, richness }
  }
  return best.start
}

const isLowSurrogate = (text: string, at: number) => (text.charCodeAt(at) & 0xfc00) === 0xdc00

/** About `size` characters around the best match, `lead` of them before it. An ellipsis stands for what is cut. */
export function excerptOf(
  text: string,
  terms: string[],
  size: number,
  lead: number,
): Marked & { cut: boolean } {
  const marks = findTerms(text, terms)
  const match = richestStart(text, marks, size - lead)
  let start = Math.max(0, match - lead)
  if (start > 0) start += text.slice(start, match).search(/\s/) + 1
  let end = Math.min(text.length, start + size)
  if (isLowSurrogate(text, start)) start++
  if (isLowSurrogate(text, end)) end--

  const opening = start > 0 ? '…' : ''
  const place = (offset: number) => Math.min(end, Math.max(start, offset)) - start + opening.length
  return {
    text: opening + text.slice(start, end) + (end < text.length ? '…' : ''),
    marks: marks
      .filter(([from, to]) => to > start && from < end)
      .map(([from, to]) => [place(from), place(to)]),
    cut: start > 0 || end < text.length,
  }
}
