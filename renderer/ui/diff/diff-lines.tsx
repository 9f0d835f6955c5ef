import { useMemo } from 'react'
import { t } from '#renderer/lib'
import { markWords, type DiffRow, type Mark } from '#shared/changes'
import { VisibleText } from '../visible-text.tsx'

interface LinesProps {
  /** Unchanged rows, or the rows of one hunk. */
  rows: DiffRow[]
  split: boolean
  numbered: boolean
}

const SIGNS = { same: '', removed: '−', added: '+' }

export function DiffLines({ rows, split, numbered }: LinesProps) {
  const { left, right, marks } = useMemo(() => pairUp(rows), [rows])
  const line = (row: DiffRow | undefined, side: 'oldLine' | 'newLine', key?: number) => (
    <Line key={key} row={row} marks={row && marks.get(row)} number={numbered ? row?.[side] : undefined} />
  )
  if (!split)
    return rows.map((row, index) => line(row, row.kind === 'removed' ? 'oldLine' : 'newLine', index))
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) => (
    <div key={index} className="diff-pair">
      {line(left[index], 'oldLine')}
      {line(right[index], 'newLine')}
    </div>
  ))
}

/** The nth removed row is compared, word by word, with the nth added one. */
function pairUp(rows: DiffRow[]) {
  const left = rows.filter(({ kind }) => kind !== 'added')
  const right = rows.filter(({ kind }) => kind !== 'removed')
  const marks = new Map<DiffRow, Mark[]>()
  for (const [index, old] of left.entries()) {
    const fresh = right[index]
    const words = fresh && fresh !== old && markWords(old.text, fresh.text)
    if (words) marks.set(old, words.before).set(fresh, words.after)
  }
  return { left, right, marks }
}

/** Marks a missing final newline, which would otherwise show as two identical lines. */
function NoLineEnd() {
  return <span className="diff-note">{t('diff.noLineEnd')}</span>
}

function Line({ row, marks, number }: { row?: DiffRow; marks?: Mark[]; number?: number }) {
  if (!row) return <div className="diff-line" data-kind="none" />
  const Tag = ({ same: 'span', removed: 'del', added: 'ins' } as const)[row.kind]
  return (
    <div className="diff-line" data-kind={row.kind}>
      {number !== undefined && <span className="diff-number">{number}</span>}
      <span className="diff-sign" aria-hidden>
        {SIGNS[row.kind]}
      </span>
      <Tag className="verbatim grow">
        {(marks ?? [{ text: row.text, changed: false }]).map(({ text, changed }, index) =>
          changed ? (
            <mark key={index}>
              <VisibleText text={text} />
            </mark>
          ) : (
            <VisibleText key={index} text={text} />
          ),
        )}
      </Tag>
      {row.unterminated && row.kind !== 'same' && <NoLineEnd />}
    </div>
  )
}
