// Near matches: conversations that are ranked by some of a query's words, in any form.
import { ownPath, type Profile } from '#core/config'
import { exists, removeFile } from '#core/platform'
import { evidenceIn, queryOf } from '#shared/ranking'
import type { FoundSession, Origin } from '#shared/search'
import type { Fingerprint } from './erased.ts'
import { spokenInHermes } from './hermes.ts'
import { spokenInOwn } from './own.ts'
import { indexedStamps, rankIndexed, TERM_INDEX, updateIndex, type Near } from './term-index.ts'

const BATCH_MESSAGES = 2000

export const indexKey = ({ origin, id }: Pick<FoundSession, 'origin' | 'id'>) => `${origin} ${id}`

const MONTHS =
  'january janvier|february février|march mars|april avril|may mai|june juin|july juillet|august août|september septembre|october octobre|november novembre|december décembre'.split(
    '|',
  )

/** People also look for a conversation by when it was. */
function headingOf({ createdAt }: FoundSession): string {
  const date = new Date(createdAt)
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`
}

/** Brings the index in step with `conversations`, which are all that there are of these origins. */
async function catchUp(
  profile: Profile,
  conversations: FoundSession[],
  origins: Origin[],
  erased: Fingerprint[],
  signal?: AbortSignal,
): Promise<void> {
  const stamps = await indexedStamps(profile)
  const stampOf = ({ messageCount, updatedAt }: FoundSession) =>
    `${messageCount} ${updatedAt} ${erased.length}`
  const present = new Set(conversations.map(indexKey))
  const gone = [...stamps.keys()].filter(
    (key) => !present.has(key) && origins.some((origin) => key.startsWith(`${origin} `)),
  )
  if (gone.length > 0) await updateIndex(profile, gone, [])

  for (const origin of origins) {
    const stale = conversations.filter(
      (one) => one.origin === origin && stamps.get(indexKey(one)) !== stampOf(one),
    )
    while (stale.length > 0) {
      signal?.throwIfAborted()
      let room = BATCH_MESSAGES
      const end = stale.findIndex(({ messageCount }) => (room -= messageCount) < 0)
      const batch = stale.splice(0, end < 0 ? stale.length : end + 1)
      const spoken = await (origin === 'hermes' ? spokenInHermes : spokenInOwn)(
        profile,
        batch.map(({ id }) => id),
        erased,
      )
      await updateIndex(
        profile,
        [],
        batch.map((one, at) => ({
          key: indexKey(one),
          stamp: stampOf(one),
          heading: headingOf(one),
          messages: spoken?.[at] ?? [],
        })),
      )
    }
  }
}

/** Only the conversations that share a telling word with the text. */
export async function nearMatches(
  profile: Profile,
  { all, origins, erased }: { all: FoundSession[]; origins: Origin[]; erased: Fingerprint[] },
  {
    text,
    among,
    limit,
    signal,
  }: { text: string; among: FoundSession[]; limit: number; signal?: AbortSignal },
): Promise<(Near & { conversation: FoundSession })[]> {
  const query = queryOf(text)
  if (evidenceIn([...query.keys()]) < 1 || among.length === 0) return []
  await catchUp(profile, all, origins, erased, signal)
  const byKey = new Map(among.map((one) => [indexKey(one), one]))
  return (await rankIndexed(profile, query, [...byKey.keys()], limit)).flatMap((near) => {
    const conversation = byKey.get(near.key)
    return conversation && evidenceIn(near.terms) >= 1 ? [{ ...near, conversation }] : []
  })
}

const indexPath = (profile: Profile) => ownPath(profile, TERM_INDEX)

export const dropTermIndex = (profile: Profile) =>
  Promise.all(['', '-journal'].map((suffix) => removeFile(indexPath(profile) + suffix)))

export async function unindexSessions(profile: Profile, ids: string[]): Promise<void> {
  if (!(await exists(indexPath(profile)))) return
  const keys = ids.map((id) => indexKey({ origin: 'talaria', id }))
  // An index that cannot be changed goes whole, and is made again.
  await updateIndex(profile, keys, []).catch(() => dropTermIndex(profile))
}
