import { distance } from 'fastest-levenshtein'

const MAX_QUOTED_CHARS = 2000
const MAX_CANDIDATES = 20

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}_]+/gu) ?? []

/** The lines of a text that are most like `wanted`, if at least half of it is there. */
export function nearestLines(text: string, wanted: string): { line: number; text: string } | undefined {
  const quoted = wanted.trim().slice(0, MAX_QUOTED_CHARS)
  const [lines, height] = [text.split(/\r\n?|\n/), quoted.split('\n').length]
  const words = new Set(wordsOf(quoted))
  // Shared words pick a few places, since the edit distance to every one would take seconds.
  const shared = lines.map((line) => new Set(wordsOf(line)).intersection(words).size)
  const [nearest] = shared
    .map((_, at) => ({ at, count: shared.slice(at, at + height).reduce((sum, count) => sum + count) }))
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MAX_CANDIDATES)
    .map(({ at }) => {
      const found = lines
        .slice(at, at + height)
        .join('\n')
        .slice(0, MAX_QUOTED_CHARS)
      // The quotation may be only a part of its line.
      const surplus = Math.max(0, found.length - quoted.length)
      return { line: at + 1, text: found, gap: distance(found, quoted) - 0.9 * surplus }
    })
    .filter(({ gap }) => gap <= quoted.length / 2)
    .toSorted((a, b) => a.gap - b.gap)
  return nearest && { line: nearest.line, text: nearest.text }
}
