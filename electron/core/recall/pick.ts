// Picks the notes and skills that fit a message, and nothing when nothing does.
import { acceptedHashes } from '#core/changes'
import { dropIndex, isDisabled, keptIndex, type Profile, type Settings } from '#core/config'
import { appliesIn, blockingFindings, noteId, noteIndex, noteOf, scanText, type Note } from '#core/memory'
import { exists, sha256 } from '#core/platform'
import { loadCatalog, type Catalog, type Skill } from '#core/skills'
import { logged } from '#shared/problems'
import { evidenceIn, isEveryday, queryOf, termsIn, TextIndex, wordsFor, type Ranked } from '#shared/ranking'
import { dismissals, termHash } from './record.ts'

/** Notes that were saved together are usually about one thing. */
const NEIGHBOUR_SHARE = 0.2
/** What scores far below the best is noise beside it. */
const LEAST_SHARE_OF_BEST = { notes: 0.2, skills: 0.4 }
/** A longer message shares some word with almost anything, so each so many terms ask for one more match. */
const TERMS_A_MATCH = 25
const MOST_NEEDED = { notes: 3, skills: 4 }

export interface Asked {
  profile: Profile
  settings: Settings
  cwd: string
  text: string
}

export interface Picked<Item> {
  item: Item
  /** The message's words that it matched. */
  words: string[]
}

export type IndexedSkill = Pick<Skill, 'name' | 'ref' | 'description' | 'path'> & { id: string }

type Place = Omit<Asked, 'text'>

function stampOf({ settings, cwd }: Place): string {
  const { skills, agent, talaria } = settings.config
  return JSON.stringify([cwd, settings.surface, skills, agent.disabled_toolsets, talaria.overruled])
}

/** The index is made only when a message needs it. */
function lazyIndex({ skills }: Catalog): () => TextIndex<IndexedSkill> {
  const items = skills
    .filter(({ indexed }) => indexed)
    .map(({ name, ref, description, path, identity }) => ({ name, ref, description, path, id: identity.id }))
  let index: TextIndex<IndexedSkill> | undefined
  return () => (index ??= new TextIndex(items, ({ name, description }) => `${name} ${name} ${description}`))
}

/** Has recall go by a catalog that has just been read, as for a new session and after a turn. */
export async function offerCatalog(place: Place, catalog: Catalog): Promise<void> {
  dropIndex(place.profile, 'skills')
  await keptIndex(place.profile, 'skills', stampOf(place), async () => lazyIndex(catalog))
}

export async function skillIndex(place: Place): Promise<TextIndex<IndexedSkill>> {
  const { profile, settings, cwd } = place
  return (
    await keptIndex(profile, 'skills', stampOf(place), async () =>
      lazyIndex(await loadCatalog(profile, settings, cwd)),
    )
  )()
}

export const dismissalKey = (skill: IndexedSkill) => sha256(skill.id).slice(0, 12)

/** The best of `ranked` that `fits`, by the terms that the user has not dismissed for it. */
async function best<Item>(
  { profile, text }: Asked,
  ranked: Ranked<Item>[],
  {
    limit,
    share,
    keyOf,
    fits,
  }: {
    limit: number
    share: number
    keyOf(this: void, item: Item): string
    fits(this: void, item: Item, terms: string[]): boolean | Promise<boolean>
  },
): Promise<Picked<Item>[]> {
  const picked: Picked<Item>[] = []
  let dismissed: Set<string> | undefined
  let least = 0
  for (const { item, score, terms } of ranked) {
    if (picked.length >= limit || score < least) break
    if (evidenceIn(terms) < 1 || !(await fits(item, terms))) continue
    dismissed ??= await dismissals(profile).catch(logged('reading what is not relevant', new Set<string>()))
    const standing = terms.filter((term) => !dismissed?.has(`${keyOf(item)} ${termHash(term)}`))
    if (standing.length < terms.length && !(await fits(item, standing))) continue
    least ||= score * share
    picked.push({ item, words: wordsFor(text, terms) })
  }
  return picked
}

const neededFor = (query: Map<string, number>, least: number, most: number) =>
  Math.min(most, least + Math.floor(query.size / TERMS_A_MATCH))

/** Whether the safety scan lets the model have a note. */
export async function isShowable(profile: Profile, entry: string): Promise<boolean> {
  return (
    scanText(entry).length === 0 ||
    blockingFindings(entry, await acceptedHashes(profile).catch(logged('reading the trusted entries', [])))
      .length === 0
  )
}

export async function pickNotes(asked: Asked, limit: number): Promise<Picked<Note>[]> {
  const { profile, settings, cwd, text } = asked
  if (!settings.config.memory.memory_enabled) return []
  const { index } = await noteIndex(profile)
  if (index.items.length === 0) return []
  const [query, applies] = [queryOf(text), await appliesIn(profile, cwd)]
  const needed = neededFor(query, 1, MOST_NEEDED.notes)
  const picked = await best(asked, index.search(query, NEIGHBOUR_SHARE), {
    limit,
    share: LEAST_SHARE_OF_BEST.notes,
    keyOf: ({ entry }) => noteId(entry),
    // A short note cannot share many words, so most of its own are enough.
    fits: (note, terms) =>
      applies(note) &&
      evidenceIn(terms) >= Math.max(1, Math.min(needed, evidenceIn(termsIn(note.text)) / 2)) &&
      isShowable(profile, note.entry),
  })
  return picked.map(({ item, words }) => ({ item: noteOf(item.entry), words }))
}

export async function pickSkills(asked: Asked, limit: number): Promise<Picked<IndexedSkill>[]> {
  const { settings, text } = asked
  const query = queryOf(text)
  if (isDisabled('skills', settings) || evidenceIn([...query.keys()]) < 1) return []
  const needed = neededFor(query, 2, MOST_NEEDED.skills)
  return best(asked, (await skillIndex(asked)).search(query), {
    limit,
    share: LEAST_SHARE_OF_BEST.skills,
    keyOf: dismissalKey,
    async fits({ name, path }, terms) {
      const inName = termsIn(name).filter((term) => terms.includes(term) && !isEveryday(term))
      return evidenceIn(terms) + inName.length >= needed && exists(path)
    },
  })
}
