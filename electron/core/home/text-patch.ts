import { failure } from '#shared/problem.ts'
import { lineEndOf, normalizeNewlines } from '#shared/text.ts'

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

    const replacement = normalizeNewlines(trims ? trimLike(patch) : patch.new_string).split('\n')
    const kept = spans.map(([start], index) => text.slice(spans[index - 1]?.[1] ?? 0, start))
    return [...kept, text.slice(spans.at(-1)?.[1])].join(replacement.join(lineEndOf(text)))
  }
  throw failure('patchNoMatch', { file })
}

/** The match leaves the file's own surrounding space in place, so the replacement must not repeat it. */
function trimLike({ old_string: old, new_string: fresh }: TextPatch): string {
  const started = old.trimStart() === old ? fresh : fresh.trimStart()
  return old.trimEnd() === old ? started : started.trimEnd()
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
