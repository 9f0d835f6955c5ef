// Search as it is typed into a list or a picker.
import { fold } from '#shared/lib'
import { evidenceIn, queryOf } from './scoring.ts'
import { TextIndex } from './text-index.ts'

export interface Findable {
  name: string
  /** Whatever else it may be found by. */
  text?: string
}

/** The whole name, then its beginning, then a word's beginning, then anywhere in it, then the rest of the text. */
const tierOf = (name: string, typed: string, words: string[]) =>
  [
    name === typed,
    name.startsWith(typed),
    name.replace(/[-_/]/g, ' ').includes(` ${typed}`),
    words.every((word) => name.includes(word)),
    true,
  ].indexOf(true)

/** What holds all the words comes first, even as parts of words. Near matches follow, best first. */
export function finder<Item>(
  items: readonly Item[],
  describe: (item: Item) => Findable,
): (typed: string) => Item[] {
  let prepared: { folded: { name: string; all: string }[]; index: TextIndex<Findable> } | undefined
  return (given) => {
    const typed = fold(given).trim()
    if (!typed) return [...items]
    const described = prepared ? [] : items.map(describe)
    prepared ??= {
      folded: described.map(({ name, text = '' }) => ({ name: fold(name), all: fold(`${name} ${text}`) })),
      index: new TextIndex(described, ({ name, text = '' }) => `${name} ${name} ${text}`),
    }
    const [words, query] = [typed.split(/\s+/), queryOf(given)]
    const ranked = prepared.index.search(query)
    const scores = new Map(ranked.map(({ at, score }) => [at, score]))
    const whole = prepared.folded
      .flatMap(({ name, all }, at) =>
        words.every((word) => all.includes(word)) ? { at, tier: tierOf(name, typed, words) } : [],
      )
      .toSorted((a, b) => a.tier - b.tier || (scores.get(b.at) ?? 0) - (scores.get(a.at) ?? 0))
    const enough = Math.min(2, evidenceIn([...query.keys()]) * 0.6)
    const near = ranked.filter(
      ({ terms }) => evidenceIn(terms) >= enough || (whole.length === 0 && evidenceIn(terms) >= 1),
    )
    return [...new Set([...whole, ...near].map(({ at }) => at))].flatMap((at) => items.slice(at, at + 1))
  }
}
