// Diffs as rows, for the window and the terminal alike.
import { diffArrays, diffWordsWithSpace } from 'diff'
import { parseEntries } from '#shared/memory'
import type { FileDiff } from './types.ts'

export interface DiffRow {
  kind: 'same' | 'removed' | 'added'
  text: string
  /** The line that it has, or stands before, on each side. */
  oldLine: number
  newLine: number
  /** The run of changed rows that it belongs to, counted from 0. */
  hunk?: number
  /** It is a file's last line, and has no line end. */
  unterminated?: boolean
}

export interface Mark {
  text: string
  changed: boolean
}

/** Past these, finding the shortest diff takes too long. The diff is then coarser, but still whole. */
const MAX_LINE_EDITS = 2000
const MAX_WORD_EDITS = 300
const CONTEXT = 3

/** What is compared: the lines of a text, or the whole entries of a memory file. Each keeps its line end. */
function unitsOf(file: FileDiff, text: string | null): string[] {
  if (file.kind === 'memory') return parseEntries(text ?? '').map((entry) => `${entry}\n`)
  return text ? text.split(/(?<=\n)/) : []
}

function partsOf(file: FileDiff): { kind: DiffRow['kind']; units: string[]; hunk?: number }[] {
  const [before, after] = [unitsOf(file, file.before), unitsOf(file, file.after)]
  const parts = diffArrays(before, after, { maxEditLength: MAX_LINE_EDITS }) ?? [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ]
  let hunk = -1
  return parts.map(({ added, removed, value: units }, index) => {
    if (!added && !removed) return { kind: 'same', units }
    const previous = parts[index - 1]
    if (!previous?.added && !previous?.removed) hunk++
    return { kind: added ? 'added' : 'removed', units, hunk }
  })
}

/** For a memory file a row is a whole entry, so a replacement shows all that goes with it. */
export function diffRows(file: FileDiff): DiffRow[] {
  return numbered(partsOf(file))
}

function numbered(parts: ReturnType<typeof partsOf>): DiffRow[] {
  let [oldLine, newLine] = [1, 1]
  return parts.flatMap(({ kind, units, hunk }) =>
    units.map((unit) => ({
      kind,
      hunk,
      text: unit.replace(/\n$/, ''),
      oldLine: kind === 'added' ? oldLine : oldLine++,
      newLine: kind === 'removed' ? newLine : newLine++,
      unterminated: !unit.endsWith('\n'),
    })),
  )
}

/** Splits rows into runs, marking as folded the unchanged ones that are far from any change. */
export function foldRows(rows: DiffRow[], context = CONTEXT): { folded: boolean; rows: DiffRow[] }[] {
  const runs: { folded: boolean; rows: DiffRow[] }[] = []
  for (const [index, row] of rows.entries()) {
    const near = rows.slice(Math.max(0, index - context), index + context + 1)
    const folded = near.every(({ kind }) => kind === 'same')
    const run = runs.at(-1)
    if (run?.folded === folded) run.rows.push(row)
    else runs.push({ folded, rows: [row] })
  }
  return runs
}

/** The words that differ between two versions of a line; undefined where they have too little in common. */
export function markWords(before: string, after: string): { before: Mark[]; after: Mark[] } | undefined {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_WORD_EDITS })
  const shared =
    parts?.filter(({ added, removed }) => !added && !removed).map(({ value }) => value.trim()) ?? []
  if (!parts || shared.join('').length * 4 < Math.min(before.length, after.length)) return undefined
  return {
    before: parts
      .filter(({ added }) => !added)
      .map(({ value, removed }) => ({ text: value, changed: removed })),
    after: parts
      .filter(({ removed }) => !removed)
      .map(({ value, added }) => ({ text: value, changed: added })),
  }
}

/** The file's text with every hunk applied except those in `declined`. */
export function withoutHunks(file: FileDiff, declined: ReadonlySet<number>): string {
  const units = partsOf(file).flatMap(({ kind, units: kept, hunk }) => {
    const isDeclined = hunk !== undefined && declined.has(hunk)
    return kind === (isDeclined ? 'added' : 'removed') ? [] : kept
  })
  return file.kind === 'memory' ? units.join('§\n').replace(/\n$/, '') : units.join('')
}
