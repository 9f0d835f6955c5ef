import { countChars } from '#shared/lib'
import { failure } from '#shared/problems'
import { MAX_QUERY_CHARS } from '#shared/search'
import { foldText } from './fold.ts'

/** A text matches if it holds all of `all` and none of `none`. Both are folded. */
export interface Clause {
  all: string[]
  none: string[]
}

/** Any one of the clauses will do. None means that nothing was asked. */
export type SearchQuery = Clause[]

const MAX_TERMS = 32

/**
 * Reads what Hermes's skills write: "a phrase", OR, AND, NOT and a trailing *.
 * Whatever does not read as one of those is text to find, so there is no syntax error.
 */
export function parseQuery(text: string): SearchQuery {
  if (countChars(text) > MAX_QUERY_CHARS) throw failure('queryTooLong', { limit: MAX_QUERY_CHARS })
  const tokens = [...text.matchAll(/"([^"]*[^"\s][^"]*)"(?!\S)|\S+/g)]
  let clause: Clause = { all: [], none: [] }
  const query = [clause]
  let negated = false

  for (const [at, [token, phrase]] of tokens.entries()) {
    const joins = clause.all.length > 0 && at < tokens.length - 1
    if (joins && token === 'OR') query.push((clause = { all: [], none: [] }))
    else if (joins && token === 'NOT') negated = true
    else if (!joins || token !== 'AND') {
      // A phrase that is still being typed has only its opening quote.
      const word = phrase ?? token.replace(/^"(?=[\p{L}\p{N}][^"]*$)|(?<=[\p{L}\p{N}])\*$/gu, '')
      const terms = negated ? clause.none : clause.all
      const term = foldText(word).trim()
      if (term && !terms.includes(term)) terms.push(term)
      negated = false
    }
  }
  if (query.flatMap(({ all, none }) => [...all, ...none]).length > MAX_TERMS)
    throw failure('queryTooManyWords', { limit: MAX_TERMS })
  return query.filter(({ all }) => all.length > 0)
}

export const termsOf = (query: SearchQuery) => [...new Set(query.flatMap(({ all }) => all))]

export function fits(folded: string, { all, none }: Clause): boolean {
  return all.every((term) => folded.includes(term)) && !none.some((term) => folded.includes(term))
}
