import { diffRows, foldRows } from './diff.ts'
import type { FileDiff } from './types.ts'

const SIGNS = { same: ' ', removed: '-', added: '+' } as const

/** A memory file has no final line end, which would make its last entry seem to change with each addition. */
function asLines(file: FileDiff): FileDiff {
  if (file.kind === 'text') return file
  return {
    ...file,
    kind: 'text',
    before: file.before && `${file.before}\n`,
    after: file.after && `${file.after}\n`,
  }
}

/** A file's diff as text. Unchanged lines far from a change are left out; a changed line never is. */
export function unifiedDiff(file: FileDiff): string {
  const header = [
    `--- ${file.before === null ? '/dev/null' : `a/${file.label}`}`,
    `+++ ${file.after === null ? '/dev/null' : `b/${file.label}`}`,
  ]
  const hunks = foldRows(diffRows(asLines(file))).flatMap(({ folded, rows }) => {
    const [first] = rows
    if (folded || !first) return []
    const range = (start: number, absent: string) => {
      const length = rows.filter(({ kind }) => kind !== absent).length
      return `${length === 0 ? start - 1 : start},${length}`
    }
    const lines = rows.map(({ kind, text, unterminated }) => {
      return SIGNS[kind] + text + (unterminated ? '\n\\ No newline at end of file' : '')
    })
    return [`@@ -${range(first.oldLine, 'added')} +${range(first.newLine, 'removed')} @@`, ...lines]
  })
  return [...header, ...hunks].join('\n')
}
