// The form in which text is indexed and compared: no case, no accents, single spaces.
import { fold } from '#shared/lib'
import type { Span } from '#shared/search'

/** Characters that need more than lower-casing. ASCII, Hangul and Han are skipped for speed. */
const UNSETTLED =
  // oxlint-disable-next-line no-control-regex -- SQLite's text functions stop at a NUL
  /[\s\0]{2,}|[^\S ]|\0|\S[\p{M}\u1160-\u11ff\uff9e\uff9f]+|[^\0-\x7f\uac00-\ud7a3\u4e00-\u9fff]/gu
const SPELLINGS: Record<string, string> = { ς: 'σ', ß: 'ss', œ: 'oe', æ: 'ae', '’': "'" }
const foldedPieces = new Map<string, string>()

function foldPiece(piece: string): string {
  if (piece.startsWith('\0') || /^\s/.test(piece)) return ' '
  let folded = foldedPieces.get(piece)
  if (folded === undefined) {
    folded = fold(piece.toWellFormed())
    folded = SPELLINGS[folded] ?? folded
    if (piece.length <= 2) foldedPieces.set(piece, folded)
  }
  return folded
}

export function foldText(text: string): string {
  return text.replace(UNSETTLED, foldPiece).toLowerCase()
}

/** Maps sorted, non-overlapping spans of the folded text back to the original text. */
export function unfoldSpans(text: string, spans: Span[]): Span[] {
  const pieces = text.matchAll(UNSETTLED)
  let piece = pieces.next().value
  let shift = 0

  function unfold(offset: number, isEnd: boolean): number {
    for (; piece && piece.index - shift <= offset; piece = pieces.next().value) {
      const [start, { length }] = [piece.index - shift, foldPiece(piece[0])]
      if (offset < start + length) return piece.index + (isEnd && offset > start ? piece[0].length : 0)
      shift += piece[0].length - length
    }
    return offset + shift
  }
  return spans.map(([start, end]) => [unfold(start, false), unfold(end, true)])
}

/** Sorts spans, and merges those that touch or overlap. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = []
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    const last = merged.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else merged.push([start, end])
  }
  return merged
}

/** Korean, Chinese and Japanese join their words, so any place in them counts as an edge. */
export function isWordEdge(folded: string, at: number): boolean {
  return at === 0 || !/^[a-z\d\u0370-\u052f]{2}$/.test(folded.slice(at - 1, at + 1))
}
