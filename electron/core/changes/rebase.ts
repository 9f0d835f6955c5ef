import { diffArrays } from 'diff'
import { failure } from '#shared/problem.ts'
import { decodeText, encodeText } from '../home/encoding.ts'
import { isLink, sameState, type FileEdit, type FileState } from '../home/file-edit.ts'

/** Lines `start` to `end` of the base become `lines`. */
interface Hunk {
  start: number
  end: number
  lines: string[]
}

const MAX_EDITED_LINES = 2000

/** The same edit on the file as it is now: none if it is already made. It throws where the two collide. */
export function rebaseEdit(edit: FileEdit, current: FileState): FileEdit[] {
  if (sameState(current, edit.after)) return []
  if (sameState(current, edit.before)) return [{ ...edit, before: current }]

  const [base, mine, theirs] = [edit.before, edit.after, current].map((state) =>
    state && !isLink(state) && edit.subsystem === 'skills' ? decodeText(state.bytes) : undefined,
  )
  const merged = base && mine && theirs && mergeLines(base.text, mine.text, theirs.text)
  if (merged === undefined) throw failure('laterEditCollides', { file: edit.label })
  return [{ ...edit, before: current, after: { bytes: encodeText(merged, theirs) } }]
}

/** Both changes to a text, or undefined where they touch the same lines. */
export function mergeLines(baseText: string, mine: string, theirs: string): string | undefined {
  const base = linesOf(baseText)
  const [myHunks, theirHunks] = [mine, theirs].map((text) => hunksBetween(base, linesOf(text)))
  if (!myHunks || !theirHunks) return undefined

  let merged = ''
  let previous: Hunk = { start: -1, end: 0, lines: [] }
  for (const hunk of [...myHunks, ...theirHunks].toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (hunk.start < previous.end || (hunk.start === previous.start && hunk.end === previous.end))
      return undefined
    merged += base.slice(previous.end, hunk.start).join('') + hunk.lines.join('')
    previous = hunk
  }
  return merged + base.slice(previous.end).join('')
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/)
}

function hunksBetween(base: string[], edited: string[]): Hunk[] | undefined {
  const parts = diffArrays(base, edited, { maxEditLength: MAX_EDITED_LINES })
  if (!parts) return undefined
  const hunks: Hunk[] = []
  let at = 0
  for (const { added, removed, value } of parts) {
    const end = added ? at : at + value.length
    const last = hunks.at(-1)
    if (added && last?.end === at) last.lines = [...last.lines, ...value]
    else if (removed && last?.end === at) last.end = end
    else if (added || removed) hunks.push({ start: at, end, lines: added ? value : [] })
    at = end
  }
  return hunks
}
