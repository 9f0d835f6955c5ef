// One list from both sources. If one of them cannot be read, the other still answers.
import type { Profile } from '#core/config'
import { collectIn } from '#core/platform'
import type { Problem } from '#shared/problems'
import type { Found, FoundSession, Hit, Origin } from '#shared/search'
import type { Fingerprint } from './erased.ts'
import { describeHermes, listHermes, matchHermes } from './hermes.ts'
import { listErased, listOwn, matchOwn, snippetsOfOwn, type Scope } from './own.ts'
import { parseQuery, termsOf, type SearchQuery } from './query.ts'
import { addMatch, scoreConversation, scoreTitle, type Match, type Matches } from './rank.ts'

export interface SearchRequest extends Scope {
  /** If it is blank, the most recent conversations are listed. */
  text: string
  limit: number
  /** Without it, the best match comes first. */
  sort?: 'newest' | 'oldest'
  origin?: Origin
  /** The one session to look in. */
  within?: string
  signal?: AbortSignal
}

interface Ranked {
  conversation: FoundSession
  match?: Match
  score: number
}

export async function searchSessions(profile: Profile, request: SearchRequest): Promise<Found> {
  const query = parseQuery(request.text)
  // Hermes's sessions must not be shown without the erased list, so a failure here fails the search.
  const erased = await listErased(profile)
  const problems: Problem[] = []
  async function tolerate<T>(work: () => Promise<T>): Promise<T | undefined> {
    const found = await work().catch(collectIn(problems, undefined))
    request.signal?.throwIfAborted()
    return found
  }

  const own = request.origin === 'hermes' ? [] : await rankOwn(profile, query, request)
  const withHermes = request.origin !== 'talaria'
  const theirs = withHermes ? await tolerate(() => rankHermes(profile, query, request, erased)) : []
  const ranked = [...own, ...(theirs ?? [])].toSorted(order(request.sort))

  const shown = ranked.slice(0, request.limit)
  const wanted = (origin: Origin) =>
    shown
      .filter(({ conversation }) => conversation.origin === origin)
      .map(({ conversation, match }): [string, number | undefined] => [conversation.id, match?.messageId])
  const terms = termsOf(query)
  const snippets = await snippetsOfOwn(profile, wanted('talaria'), terms)
  const details = theirs?.length
    ? await tolerate(() => describeHermes(profile, wanted('hermes'), terms, erased))
    : undefined

  const hits = shown.map(({ conversation, match }): Hit => {
    const { id, origin, title } = conversation
    const detail: Partial<Hit & { title: string }> | undefined = (
      origin === 'hermes' ? details : snippets
    )?.get(id)
    return {
      conversation: { ...conversation, title: title || (detail?.title ?? '') },
      messageId: match?.messageId,
      callId: detail?.callId,
      snippet: detail?.snippet ?? { text: '', marks: [] },
      matches: match?.count ?? 0,
    }
  })
  return { hits, total: ranked.length, problems }
}

function order(sort: SearchRequest['sort']) {
  return (a: Ranked, b: Ranked) => {
    const newer = b.conversation.updatedAt - a.conversation.updatedAt
    return sort === 'oldest' ? -newer : sort === 'newest' ? newer : b.score - a.score || newer
  }
}

function rank(
  all: FoundSession[],
  matches: Matches,
  query: SearchQuery,
  { roles, asker }: Scope,
  now: number,
): Ranked[] {
  return all.flatMap((conversation) => {
    const isAsker = conversation.id === asker
    if (query.length === 0)
      return conversation.messageCount > 0 && !isAsker ? [{ conversation, score: 0 }] : []
    const match = matches.get(conversation.id)
    const title = roles || isAsker ? 0 : scoreTitle(conversation.title, query)
    return match || title > 0
      ? [{ conversation, match, score: scoreConversation(conversation, match, title, now) }]
      : []
  })
}

async function rankOwn(profile: Profile, query: SearchQuery, { roles, asker, within }: SearchRequest) {
  const conversations = (await listOwn(profile)).filter(({ id }) => id === (within ?? id))
  const matches = query.length > 0 ? await matchOwn(profile, query, { roles, asker }) : new Map()
  return rank(conversations, matches, query, { roles, asker }, profile.host.now())
}

async function rankHermes(
  profile: Profile,
  query: SearchQuery,
  { roles, within, signal }: SearchRequest,
  erased: Fingerprint[],
) {
  const conversations = ((await listHermes(profile, erased)) ?? []).filter(({ id }) => id === (within ?? id))
  const matches: Matches = new Map()
  let after = query.length > 0 && conversations.length > 0 ? -1 : undefined
  while (after !== undefined) {
    signal?.throwIfAborted()
    const part = await matchHermes(profile, after, query, roles, erased)
    for (const [sessionId, match] of part?.matches ?? []) addMatch(matches, sessionId, match)
    after = part?.next
  }
  return rank(conversations, matches, query, { roles }, profile.host.now())
}
