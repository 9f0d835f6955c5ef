import { oneLine } from '#shared/lib'
import { patternsOf } from './pattern.ts'

export const ERASED = '[erased]'

/** A copy that was cut short with "…" is recognised once it has this many of the text's characters. */
const HEAD_CHARS = 12
/** One expression for a long text would be too large to compile. */
const CHARS_A_PATTERN = 100
const MOST_LONGER_WORDS = 12

type Span = [start: number, end: number]

/** The text to erase. Finding, erasing and reporting all match through this, so they agree. */
export class Needle {
  readonly text: string
  /** The longer words that `redact` has cut into. */
  readonly longerWords = new Set<string>()
  private readonly head: RegExp
  private readonly rest: RegExp[] = []

  constructor(text: string) {
    this.text = text
    const patterns = patternsOf(text)
    this.head = new RegExp(patterns.splice(0, HEAD_CHARS).join(''), 'gi')
    while (patterns.length > 0) this.rest.push(new RegExp(patterns.splice(0, CHARS_A_PATTERN).join(''), 'yi'))
  }

  /** Whether the whole text is there. */
  isIn(haystack: string): boolean {
    return !this.spansIn(haystack, false).next().done
  }

  /** A quick test, which is false only where `redact` would change nothing. */
  mayBeIn(haystack: string): boolean {
    return haystack.search(this.head) >= 0
  }

  redact(haystack: string): string {
    let [kept, from] = ['', 0]
    for (const [start, end] of this.spansIn(haystack, true)) {
      this.noteLongerWord(haystack, start, end)
      kept += haystack.slice(from, start) + ERASED
      from = end
    }
    return kept + haystack.slice(from)
  }

  /** Returns a function from a position in `haystack` to that position after `redact`. */
  positionsAfter(haystack: string): (position: number) => number {
    const spans = [...this.spansIn(haystack, true)]
    return (position) =>
      spans
        .filter(([start]) => start < position)
        .reduce((moved, [start, end]) => moved - (Math.min(end, position) - start) + ERASED.length, position)
  }

  private *spansIn(haystack: string, withCutCopies: boolean): Generator<Span> {
    for (let from = 0; ;) {
      this.head.lastIndex = from
      const start = this.head.exec(haystack)?.index
      if (start === undefined) return
      const end =
        this.endOfWhole(haystack, this.head.lastIndex) ??
        (withCutCopies ? this.endOfCut(haystack, start) : undefined)
      const isFound = end !== undefined && !isInMark(haystack, start, end)
      from = isFound ? end : start + 1
      if (isFound) yield [start, end]
    }
  }

  private endOfWhole(haystack: string, from: number): number | undefined {
    let end = from
    for (const pattern of this.rest) {
      pattern.lastIndex = end
      if (!pattern.test(haystack)) return undefined
      end = pattern.lastIndex
    }
    return end
  }

  private endOfCut(haystack: string, start: number): number | undefined {
    const near = haystack.slice(start, start + this.text.length + 1)
    const length = near.lastIndexOf('…')
    const plain = (text: string) => oneLine(text).toLowerCase()
    return length > 0 && plain(this.text).startsWith(plain(near.slice(0, length)))
      ? start + length
      : undefined
  }

  private noteLongerWord(haystack: string, start: number, end: number): void {
    const [before = ''] = /(?<!\\)[a-z\d]*$/i.exec(haystack.slice(Math.max(0, start - 20), start)) ?? []
    const [after = ''] = /^[a-z\d]*/i.exec(haystack.slice(end, end + 20)) ?? []
    if ((before || after) && this.longerWords.size < MOST_LONGER_WORDS)
      this.longerWords.add(before + this.text + after)
  }
}

/** Erasing "erase" must not eat the marks that it leaves. */
const isInMark = (haystack: string, start: number, end: number) =>
  haystack.slice(Math.max(0, end - ERASED.length), start + ERASED.length).includes(ERASED) &&
  end - start <= ERASED.length
