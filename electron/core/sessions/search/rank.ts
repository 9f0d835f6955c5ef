// One scoring for Talaria's and Hermes's sessions, so that their hits can share a list.
import { DAY_MS } from '#shared/lib'
import type { FoundSession } from '#shared/search'
import { foldText, isWordEdge } from './fold.ts'
import { fits, type SearchQuery } from './query.ts'

/** A conversation's best message so far. */
export interface Match {
  messageId: number
  score: number
  count: number
}

/** By session id. */
export type Matches = Map<string, Match>

const USUAL_LENGTH = 400
const ROLE_WEIGHTS: Record<string, number> = { user: 1, assistant: 0.9, tool: 0.3 }
const MONTH_MS = 30 * DAY_MS

/** Whole words count for more than parts of words, and repeats for less and less, as in BM25. */
function scoreTerm(folded: string, term: string): number {
  let weight = 0
  let at = folded.indexOf(term)
  for (let seen = 0; at >= 0 && seen < 4; seen++, at = folded.indexOf(term, at + term.length))
    weight += isWordEdge(folded, at) ? (isWordEdge(folded, at + term.length) ? 1 : 0.5) : 0.1
  return weight / (weight + 0.7 + (0.3 * folded.length) / USUAL_LENGTH)
}

/** Zero if the text does not match. */
function scoreText(folded: string, query: SearchQuery): number {
  let score = 0
  for (const clause of query) {
    if (!fits(folded, clause)) continue
    const { all } = clause
    for (const term of all) score += scoreTerm(folded, term) / all.length
    if (all.length > 1 && folded.includes(all.join(' '))) score += 0.5
  }
  return score
}

export function addMatch(matches: Matches, sessionId: string, match: Match): void {
  const known = matches.get(sessionId)
  const best = known && known.score >= match.score ? known : match
  matches.set(sessionId, { ...best, count: match.count + (known?.count ?? 0) })
}

export interface Candidate {
  id: number
  sessionId: string
  role: string
  folded: string
}

export function consider(
  matches: Matches,
  query: SearchQuery,
  { id, sessionId, role, folded }: Candidate,
  count = 1,
): void {
  const score = scoreText(folded, query) * (ROLE_WEIGHTS[role] ?? 0)
  if (score > 0) addMatch(matches, sessionId, { messageId: id, score, count })
}

export const scoreTitle = (title: string, query: SearchQuery) => scoreText(foldText(title), query)

/** Of two equal matches the more recent wins. Scheduled runs repeat themselves, so they rank lower. */
export function scoreConversation(
  { updatedAt, source }: FoundSession,
  match: Match | undefined,
  titleScore: number,
  now: number,
): number {
  const recency = 0.2 / (1 + Math.max(0, now - updatedAt) / MONTH_MS)
  const breadth = 0.04 * Math.log1p(match?.count ?? 0)
  return ((match?.score ?? 0) + titleScore / 2 + breadth + recency) * (source === 'cron' ? 0.4 : 1)
}
