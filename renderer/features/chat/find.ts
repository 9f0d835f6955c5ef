// Matches are counted in the message data and highlighted in the DOM, because the list is virtualized.
import type { Item } from './items.ts'

/** The `nth` occurrence in the item at `index`. */
export interface Match {
  index: number
  key: string
  nth: number
}

const SLICE_MS = 12
const shownTexts = new WeakMap<object, string>()

function findableText(item: Item, shownText: (markdown: string) => string): string {
  if (item.kind === 'user') return item.message.text
  if (item.kind !== 'reply') return ''
  const text = shownTexts.get(item.reply) ?? shownText(item.reply.text)
  shownTexts.set(item.reply, text)
  return text
}

const ACCENTED = Array.from({ length: 0x24f - 0xc0 }, (_, at) => String.fromCodePoint(0xc0 + at))
const withAccents = (letter: string) =>
  `[${letter}${ACCENTED.filter((other) => other.normalize('NFD').startsWith(letter)).join('')}]`

/** A plain letter also finds its accented forms. */
export function patternFor(query: string): RegExp | undefined {
  if (!query.trim()) return undefined
  return new RegExp(
    query
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(/[a-z]/gi, withAccents)
      .replace(/\s+/g, '\\s+'),
    'giu',
  )
}

/** Pauses now and then, so that typing goes on during the first pass over a long session. */
export async function findMatches(items: Item[], pattern: RegExp, signal: AbortSignal): Promise<Match[]> {
  const { shownText } = await import('#renderer/ui/markdown-tree.ts')
  const matches: Match[] = []
  let paused = performance.now()
  for (const [index, item] of items.entries()) {
    const count = findableText(item, shownText).match(pattern)?.length ?? 0
    for (let nth = 0; nth < count; nth++) matches.push({ index, key: item.key, nth })
    if (performance.now() - paused < SLICE_MS) continue
    await new Promise((resolve) => setTimeout(resolve))
    if (signal.aborted) break
    paused = performance.now()
  }
  return matches
}

/** A match may span several nodes, as in highlighted code. */
function rangesIn(element: Element, pattern: RegExp): Range[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  let node = walker.nextNode() ?? element
  let start = 0
  function placeOf(offset: number): [Node, number] {
    while (offset > start + (node.nodeValue?.length ?? 0) && walker.nextNode()) {
      start += node.nodeValue?.length ?? 0
      node = walker.currentNode
    }
    return [node, offset - start]
  }
  return Array.from(element.textContent.matchAll(pattern), ({ index, 0: text }) => {
    const range = new Range()
    range.setStart(...placeOf(index))
    range.setEnd(...placeOf(index + text.length))
    return range
  })
}

export function rangeOf(area: HTMLElement, pattern: RegExp, { key, nth }: Match): Range | undefined {
  const element = area.querySelector(`[data-findable="${key}"]`)
  return element ? rangesIn(element, pattern)[nth] : undefined
}

/** Keeps the matches marked as rows come and go, until the function that it returns is called. */
export function markMatches(area: HTMLElement, pattern: RegExp, current: Match | undefined): () => void {
  function mark() {
    const all = new Highlight()
    for (const element of area.querySelectorAll('[data-findable]'))
      for (const range of rangesIn(element, pattern)) all.add(range)
    const range = current && rangeOf(area, pattern, current)
    CSS.highlights.set('match', all)
    CSS.highlights.set(
      'current-match',
      Object.assign(new Highlight(...(range ? [range] : [])), { priority: 1 }),
    )
  }
  const observer = new MutationObserver(mark)
  observer.observe(area, { childList: true, subtree: true })
  mark()
  return () => {
    observer.disconnect()
    CSS.highlights.delete('match')
    CSS.highlights.delete('current-match')
  }
}
