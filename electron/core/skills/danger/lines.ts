/** The index of the last value that is at most `value`, or -1. */
function lastAtMost(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((sorted[middle] ?? 0) <= value) low = middle + 1
    else high = middle
  }
  return low - 1
}

/** So that two things at either end of a minified file are not taken for one statement. */
const NEAR_CHARS = 300

/** A file's lines as one searchable text. Each piece is a line with whatever joins it to the next. */
export class Lines {
  readonly text: string
  private readonly starts: number[] = []
  private readonly found = new Map<RegExp, number[]>()

  constructor(pieces: string[]) {
    this.text = pieces.join('')
    let start = 0
    for (const piece of pieces) {
      this.starts.push(start)
      start += piece.length
    }
  }

  /** Counted from 0. */
  lineAt(offset: number): number {
    return lastAtMost(this.starts, offset)
  }

  startOf(line: number): number {
    return this.starts[Math.max(line, 0)] ?? this.text.length
  }

  /** Whether the pattern matches within so many lines of a match. */
  hasNear(pattern: RegExp, match: RegExpExecArray, lines: number): boolean {
    const offsets = this.found.get(pattern) ?? Array.from(this.text.matchAll(pattern), ({ index }) => index)
    this.found.set(pattern, offsets)
    const [start, end] = [match.index, match.index + match[0].length]
    const from = Math.max(this.startOf(this.lineAt(start) - lines), start - NEAR_CHARS)
    const to = Math.min(this.startOf(this.lineAt(end - 1) + lines + 1) - 1, end + NEAR_CHARS)
    return (offsets[lastAtMost(offsets, to)] ?? -1) >= from
  }
}
