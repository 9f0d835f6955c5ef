// Draws diffs. A changed line is never cut or left out.
import {
  diffRows,
  foldRows,
  markWords,
  sourcesNote,
  type DiffRow,
  type FileDiff,
  type PendingDetail,
} from '#shared/changes'
import { groupDigits } from '#shared/lib'
import type { FileChange } from '#shared/permissions'
import { phrase } from '#shared/problems'
import { explain } from '../lib/advice.ts'
import { CHECK_WORDS } from '../lib/output.ts'
import { gaugeChange } from './gauge.ts'
import { exact, hang, paragraph, stack, type Block } from './text.ts'
import { bad, bold, caution, good, inverse, muted } from './theme.ts'

const LOOKS = {
  same: { sign: ' ', style: muted },
  removed: { sign: '-', style: bad },
  added: { sign: '+', style: good },
}

/** Where one row takes the place of one other, the words that differ stand out. */
function wordsOf(rows: DiffRow[], at: number): string {
  const textAt = (index: number) => exact(rows[index]?.text ?? '')
  const kindAt = (index: number) => rows[index]?.kind
  const first = kindAt(at) === 'added' ? at - 1 : at
  const isPair = kindAt(first) === 'removed' && kindAt(first + 1) === 'added'
  const isAlone = kindAt(first - 1) !== 'removed' && kindAt(first + 2) !== 'added'
  const marks = isPair && isAlone ? markWords(textAt(first), textAt(first + 1)) : undefined
  const own = first === at ? marks?.before : marks?.after
  return own?.map(({ text, changed }) => (changed ? inverse(text) : text)).join('') ?? textAt(at)
}

export function diff(file: FileDiff): Block {
  const sides = [file.before, file.after].filter((side) => side !== null)
  // Line ends are spelled out only where they may be the difference.
  const isCrlf = sides.every((side) => !/(?<!\r)\n/.test(side))
  const all = diffRows(file).map((row) => (isCrlf ? { ...row, text: row.text.replace(/\r$/, '') } : row))
  const isNumbered = file.kind === 'text'
  const digits = String(all.length).length
  const endsDiffer = new Set(sides.map((side) => side.endsWith('\n'))).size > 1
  const unit = file.kind === 'memory' ? ['entry', 'entries'] : ['line', 'lines']

  const blocks = foldRows(all, isNumbered ? 3 : 1).flatMap(({ folded, rows }) => {
    if (folded)
      return paragraph(`⋮ ${groupDigits(rows.length)} unchanged ${unit[rows.length > 1 ? 1 : 0]}`, muted)
    return rows.map(({ kind, oldLine, newLine, unterminated }, at) => {
      const { sign, style } = LOOKS[kind]
      const number = isNumbered ? `${String(kind === 'removed' ? oldLine : newLine).padStart(digits)} ` : ''
      const remark = isNumbered && unterminated && endsDiffer ? muted(' (no line end)') : ''
      const hanging = `  ${' '.repeat(number.length)}${style(sign)} `
      return hang(`  ${muted(number)}${style(sign)} `, style(wordsOf(rows, at)) + remark, hanging)
    })
  })
  return (width) => blocks.flatMap((block) => block(width))
}

export const editDiff = (change: FileChange) => diff({ kind: 'text', label: change.path, ...change })

export function titledDiff(file: FileDiff): Block {
  const fate = file.before === null ? ' (new)' : file.after === null ? ' (removed)' : ''
  // A memory file is named by its gauge.
  return stack(file.kind !== 'memory' && paragraph(file.label + fate, bold), diff(file))
}

export function pendingDiff({
  id,
  target,
  subsystem,
  problem,
  check,
  preview,
  request,
  sources,
  alike = [],
}: PendingDetail): Block {
  return stack(
    paragraph(`Waiting write ${id} to ${target || subsystem}`, bold, caution('? ')),
    problem && paragraph(explain(problem), caution),
    sources && paragraph(sourcesNote(sources).message, caution),
    ...alike.map((text) => paragraph(`${phrase('noteIsLike').message} ${text}`, caution)),
    check && paragraph(`Draft: ${CHECK_WORDS[check.status]}.`),
    ...(check?.reasons ?? []).map(({ message }) => paragraph(message, muted)),
    ...(preview?.files.map(titledDiff) ?? [paragraph(exact(request))]),
    ...(preview?.usage ?? []).map(gaugeChange),
    ...(preview?.findings ?? []).map(({ reason }) => paragraph(`Scan: ${reason.message}`, caution)),
  )
}
