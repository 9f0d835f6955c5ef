import { lineEndOf, normalizeNewlines } from '#shared/lib'
import { failure } from '#shared/problems'
import { reindent } from './reindent.ts'

export interface TextPatch {
  old_string: string
  new_string: string
  replace_all?: boolean
}

type Span = [start: number, end: number]

/** Ways to compare, strictest first. Each maps the pieces that it matches to a common form. */
const READINGS: { pieces: RegExp; common: (piece: string) => string; trims: boolean }[] = [
  { pieces: /\r\n?/g, common: () => '\n', trims: false },
  {
    pieces: /\s+|[‘’“”–—]/g,
    common: (piece) => ({ '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-' })[piece] ?? ' ',
    trims: true,
  },
]

/** Replaces `old_string`, forgiving line ends, then spacing and typographic quotes, but never a word. */
export function patchText(text: string, patch: TextPatch, file: string): string {
  if (patch.old_string === '') throw failure('fieldMissing', { field: 'old_string' })

  for (const { pieces, common, trims } of READINGS) {
    const needle = (trims ? patch.old_string.trim() : patch.old_string).replace(pieces, common)
    const spans = needle ? findSpans(text, needle, pieces, common) : []
    if (spans.length === 0) continue
    if (spans.length > 1 && !patch.replace_all)
      throw failure('patchAmbiguous', { file, matches: spans.length })

    const [old, fresh] = [normalizeNewlines(patch.old_string), normalizeNewlines(patch.new_string)]
    const lineEnd = lineEndOf(text)
    let [result, at] = ['', 0]
    for (const [start, end] of spans) {
      const margin = trims ? marginBefore(text, start) : undefined
      const replacement = trims ? reindent(text.slice(start, end), margin, old, fresh) : fresh
      if (replacement === undefined) throw failure('patchIndentation', { file })
      result += text.slice(at, start - (margin?.length ?? 0)) + replacement.replaceAll('\n', lineEnd)
      at = end
    }
    return result + text.slice(at)
  }
  throw failure('patchNoMatch', { file })
}

/** The indent before a place; undefined in the middle of a line. */
function marginBefore(text: string, start: number): string | undefined {
  let from = start
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--
  return from === 0 || text[from - 1] === '\n' || text[from - 1] === '\r'
    ? text.slice(from, start)
    : undefined
}

function findSpans(text: string, needle: string, pieces: RegExp, common: (piece: string) => string): Span[] {
  // Every piece becomes one character; `origins` maps each character back into the text.
  const origins: number[] = []
  let next = 0
  for (const { index, 0: piece } of text.matchAll(pieces)) {
    while (next <= index) origins.push(next++)
    next = index + piece.length
  }
  while (next <= text.length) origins.push(next++)

  const reading = text.replace(pieces, common)
  const spans: Span[] = []
  for (let at = reading.indexOf(needle); at >= 0; at = reading.indexOf(needle, at + needle.length)) {
    spans.push([origins[at] ?? 0, origins[at + needle.length] ?? text.length])
  }
  return spans
}
