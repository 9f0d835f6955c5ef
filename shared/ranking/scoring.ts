// BM25, and how much a match says, for every search.
import { isEveryday, termsIn } from './terms.ts'

const EVERYDAY_WEIGHT = 0.6
const EVERYDAY_EVIDENCE = 0.3
/** Of a long message, the start and the end say what is wanted. */
const QUERY_CHARS = 3000

export interface Tuning {
  /** BM25's k1: how much a repeated term adds. */
  repeats: number
  /** BM25's b: how much a long text is marked down. */
  length: number
}

/** A text's terms, each with how often it has them. */
export function countTerms(terms: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}

export const queryOf = (text: string) =>
  countTerms(
    termsIn(
      text.length > 2 * QUERY_CHARS ? `${text.slice(0, QUERY_CHARS)} ${text.slice(-QUERY_CHARS)}` : text,
    ),
  )

/** For a term that is `asked` times in the query, and in `having` of `total` texts. */
export const termWeight = (term: string, asked: number, having: number, total: number) =>
  Math.log(1 + (total - having + 0.5) / (having + 0.5)) *
  (1 + 0.7 * Math.log(asked)) *
  (isEveryday(term) ? EVERYDAY_WEIGHT : 1)

/** `size` is the text's length over the average. */
export const saturated = (count: number, size: number, { repeats, length }: Tuning) =>
  (count * (repeats + 1)) / (count + repeats * (1 - length + length * size))

/** About how many telling words these are. Unlike a score, it does not depend on the library's size. */
export const evidenceIn = (terms: readonly string[]) =>
  terms.reduce((sum, term) => sum + (isEveryday(term) ? EVERYDAY_EVIDENCE : 1), 0)
