// The three-way merge of lines, for the editor, undo and reverting a file.
import { diffArrays } from 'diff'

export interface Collision {
  mine: string
  theirs: string
  /** Where it starts in my text. */
  line: number
}

/** Lines `start` to `end` of the base become `lines`. */
export interface Hunk {
  start: number
  end: number
  lines: string[]
}

const MAX_EDITED_LINES = 2000

export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []

export function hunksBetween(base: string[], edited: string[]): Hunk[] {
  const parts = diffArrays(base, edited, { maxEditLength: MAX_EDITED_LINES })
  if (!parts) return [{ start: 0, end: base.length, lines: edited }]
  const hunks: Hunk[] = []
  let at = 0
  for (const { added, removed, value } of parts) {
    const end = added ? at : at + value.length
    const last = hunks.at(-1)
    const lines = added ? value : []
    if ((added || removed) && last?.end === at) Object.assign(last, { end, lines: [...last.lines, ...lines] })
    else if (added || removed) hunks.push({ start: at, end, lines })
    at = end
  }
  return hunks
}

/** The merged text in pieces: settled text, and collisions where both changed the same lines differently. */
export function mergeParts(base: string, mine: string, theirs: string): (string | Collision)[] {
  return overlay(base, mine, theirs).map((part) =>
    typeof part !== 'string' && part.mine === part.theirs ? part.mine : part,
  )
}

/**
 * Merges both changes. Returns undefined if they touch the same lines, even identically, so that no change
 * is applied twice.
 */
export function mergeLines(base: string, mine: string, theirs: string): string | undefined {
  const parts = overlay(base, mine, theirs)
  return parts.every((part) => typeof part === 'string') ? parts.join('') : undefined
}

function overlay(baseText: string, mine: string, theirs: string): (string | Collision)[] {
  const base = linesOf(baseText)
  const hunks = [mine, theirs]
    .flatMap((text, side) =>
      hunksBetween(base, linesOf(text)).map((hunk) => ({ ...hunk, isMine: side === 0 })),
    )
    .toSorted((a, b) => a.start - b.start || a.end - b.end)

  const groups: { start: number; end: number; hunks: typeof hunks }[] = []
  for (const hunk of hunks) {
    const last = groups.at(-1)
    // A last line that has no end would run into what the other side put after it.
    const runsOn = last?.hunks.some(({ lines }) => lines.at(-1)?.endsWith('\n') === false)
    if (last && (hunk.start < last.end || (hunk.start === last.start && hunk.end === last.end) || runsOn)) {
      last.end = Math.max(last.end, hunk.end)
      last.hunks.push(hunk)
    } else groups.push({ start: hunk.start, end: hunk.end, hunks: [hunk] })
  }

  const parts: (string | Collision)[] = []
  let [at, line] = [0, 1]
  for (const group of groups) {
    const { start, end } = group
    const own = group.hunks.filter(({ isMine }) => isMine)
    const other = group.hunks.filter(({ isMine }) => !isMine)
    const sides = { mine: applied(base, start, end, own), theirs: applied(base, start, end, other) }
    line += start - at
    parts.push(base.slice(at, start).join(''))
    if (own.length === 0) parts.push(sides.theirs)
    else parts.push(other.length === 0 ? sides.mine : { ...sides, line })
    line += linesOf(sides.mine).length
    at = end
  }
  return [...parts, base.slice(at).join('')]
}

function applied(base: string[], start: number, end: number, hunks: Hunk[]): string {
  let [text, at] = ['', start]
  for (const hunk of hunks) {
    text += base.slice(at, hunk.start).join('') + hunk.lines.join('')
    at = hunk.end
  }
  return text + base.slice(at, end).join('')
}

export const SIDES = ['mine', 'theirs', 'both'] as const
export type Side = (typeof SIDES)[number]

export function settle(part: string | Collision, side: Side): string {
  if (typeof part === 'string') return part
  return side === 'both' ? part.mine.replace(/[^\n]$/, '$&\n') + part.theirs : part[side]
}
