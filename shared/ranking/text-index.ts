import { countTerms, saturated, termWeight, type Tuning } from './scoring.ts'
import { termsIn } from './terms.ts'

export interface Ranked<Item> {
  item: Item
  /** Its place among the items. */
  at: number
  score: number
  /** The query's terms that it has. */
  terms: string[]
}

const SHORT_TEXTS: Tuning = { repeats: 1, length: 0.45 }

/** Ranks short texts that are held in memory. */
export class TextIndex<Item> {
  readonly items: readonly Item[]
  /** For each term, the places of the items that have it, and how often each does. */
  private readonly postings = new Map<string, { places: number[]; counts: number[] }>()
  private readonly lengths: number[]
  private readonly usualLength: number

  /** A field counts for more if `textOf` repeats it. */
  constructor(items: readonly Item[], textOf: (item: Item) => string) {
    this.items = items
    this.lengths = items.map((item, at) => {
      const terms = termsIn(textOf(item))
      for (const [term, count] of countTerms(terms)) {
        const posting = this.postings.get(term)
        if (!posting) this.postings.set(term, { places: [at], counts: [count] })
        posting?.places.push(at)
        posting?.counts.push(count)
      }
      return terms.length
    })
    this.usualLength = this.lengths.reduce((sum, length) => sum + length, 0) / items.length
  }

  /** Every item that has any of the terms, best first. `neighbours` is the share of an adjacent item's score that is added. */
  search(query: Map<string, number>, neighbours = 0): Ranked<Item>[] {
    const scores = new Float64Array(this.items.length)
    const matched = this.items.map((): string[] | undefined => undefined)
    for (const [term, asked] of query) {
      const { places = [], counts = [] } = this.postings.get(term) ?? {}
      const weight = termWeight(term, asked, places.length, this.items.length)
      for (const [nth, at] of places.entries()) {
        const size = (this.lengths[at] ?? 0) / this.usualLength
        scores[at] = (scores[at] ?? 0) + weight * saturated(counts[nth] ?? 0, size, SHORT_TEXTS)
        ;(matched[at] ??= []).push(term)
      }
    }
    const ranked: Ranked<Item>[] = []
    for (const [at, item] of this.items.entries()) {
      const terms = matched[at]
      const score = (scores[at] ?? 0) + neighbours * Math.max(scores[at - 1] ?? 0, scores[at + 1] ?? 0)
      if (terms) ranked.push({ item, at, score, terms })
    }
    return ranked.toSorted((a, b) => b.score - a.score || b.at - a.at)
  }
}
