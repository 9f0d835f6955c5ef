// One list from both sources. If one of them cannot be read, the other still answers.
import type { Profile } from '#core/config'
import { collectIn } from '#core/platform'
import type { Problem } from '#shared/problems'
import { marksFor } from '#shared/ranking'
import { ORIGINS, type Found, type FoundSession, type Hit, type Origin } from '#shared/search'
import type { Fingerprint } from './erased.ts'
import { describeHermes, listHermes, matchHermes } from './hermes.ts'
import { nearMatches } from './near.ts'
import { listErased, listOwn, matchOwn, snippetsOfOwn, type Scope } from './own.ts'
import { parseQuery, termsOf, type SearchQuery } from './query.ts'
import { addMatch, scoreConversation, scoreTitle, type Match, type Matches } from './rank.ts'

export interface SearchRequest extends Scope {
  /** If it is blank, the most recent conversations are listed. */
  text: string
  limit: number
  /** A conversation, as `origin/id`, that the list reaches even if it lies past the limit. */
  sought?: string
  /** Without it, the best match comes first. */
  sort?: 'newest' | 'oldest'
  origin?: Origin
  /** The one session to look in. */
  within?: string
  /** `after`: near matches follow the messages that have all the words. `only`: the text is a question, and has no operators. */
  near?: 'after' | 'only'
  signal?: AbortSignal
}

/** Enough to fill the list below it. */
const AFTER_SOUGHT = 20

interface Ranked {
  conversation: FoundSession
  match?: Match
  score: number
  isNear?: boolean
}

export async function searchSessions(profile: Profile, request: SearchRequest): Promise<Found> {
  const { text, limit, near } = request
  const query = near === 'only' ? [] : parseQuery(text)
  // Hermes's sessions must not be shown without the erased list, so a failure here fails the search.
  const erased = await listErased(profile)
  const problems: Problem[] = []
  async function tolerate<T>(work: () => Promise<T>): Promise<T | undefined> {
    const found = await work().catch(collectIn(problems, undefined))
    request.signal?.throwIfAborted()
    return found
  }

  const ours = request.origin === 'hermes' ? undefined : await listOwn(profile)
  const listed =
    request.origin === 'talaria'
      ? undefined
      : await tolerate(async () => (await listHermes(profile, erased)) ?? [])
  const inScope = (all: FoundSession[] = []) => all.filter(({ id }) => id === (request.within ?? id))
  const own = near === 'only' ? [] : await rankOwn(profile, inScope(ours), query, request)
  const theirs =
    near === 'only' ? [] : await tolerate(() => rankHermes(profile, inScope(listed), query, request, erased))
  const ranked = [...own, ...(theirs ?? [])].toSorted(order(request.sort))

  const terms = termsOf(query)
  const isPlain = near === 'only' || (near === 'after' && !request.roles && !/"|\s(OR|NOT|AND)\s/.test(text))
  if (isPlain && ranked.length < limit) {
    const all = [...(ours ?? []), ...(listed ?? [])]
    const origins = ORIGINS.filter((origin) => (origin === 'hermes' ? listed : ours))
    const exact = new Set(ranked.map(({ conversation }) => conversation))
    const among = inScope(all).filter((one) => !exact.has(one) && one.id !== request.asker)
    const found = await tolerate(() =>
      nearMatches(profile, { all, origins, erased }, { ...request, among, limit: limit - ranked.length }),
    )
    const more = (found ?? []).map(({ conversation, score, messageId }) => ({
      conversation,
      score,
      isNear: true,
      match: messageId === undefined ? undefined : { messageId, score, count: 0 },
    }))
    ranked.push(...(request.sort ? more.toSorted(order(request.sort)) : more))
    if (more.length > 0) terms.push(...marksFor(text))
  }

  const soughtAt = ranked.findIndex(
    ({ conversation: { origin, id } }) => `${origin}/${id}` === request.sought,
  )
  const shown = ranked.slice(0, soughtAt < 0 ? limit : Math.max(limit, soughtAt + AFTER_SOUGHT))
  const wanted = (origin: Origin) =>
    shown
      .filter(({ conversation }) => conversation.origin === origin)
      .map(({ conversation, match }): [string, number | undefined] => [conversation.id, match?.messageId])
  const snippets = await snippetsOfOwn(profile, wanted('talaria'), terms)
  const details =
    wanted('hermes').length > 0
      ? await tolerate(() => describeHermes(profile, wanted('hermes'), terms, erased))
      : undefined

  const hits = shown.map(({ conversation, match, isNear }): Hit => {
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
      isNear,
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

async function rankOwn(
  profile: Profile,
  conversations: FoundSession[],
  query: SearchQuery,
  { roles, asker }: SearchRequest,
) {
  const matches = query.length > 0 ? await matchOwn(profile, query, { roles, asker }) : new Map()
  return rank(conversations, matches, query, { roles, asker }, profile.host.now())
}

async function rankHermes(
  profile: Profile,
  conversations: FoundSession[],
  query: SearchQuery,
  { roles, signal }: SearchRequest,
  erased: Fingerprint[],
) {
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
