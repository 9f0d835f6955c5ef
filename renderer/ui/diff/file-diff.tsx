import { t } from '#renderer/lib'
import './diff.css'
import { useMemo, useState } from 'react'
import { diffRows, foldRows, type DiffRow, type FileDiff } from '#shared/changes'
import { Choice } from '../fields.tsx'
import { DiffLines } from './diff-lines.tsx'
import { LAYOUTS, useDiffLayout } from './store.ts'

/** Lets the user leave hunks out. */
export interface HunkChoice {
  declined: ReadonlySet<number>
  toggle(this: void, hunk: number): void
}

/** A file's whole diff. Only unchanged rows are ever folded, and they open on a click. */
export function FileDiffView({ file, choice }: { file: FileDiff; choice?: HunkChoice }) {
  const split = useDiffLayout(({ layout }) => layout === 'split')
  const { runs, added, removed } = useMemo(() => layOut(file), [file])
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set())
  const isMemory = file.kind === 'memory'

  return (
    <section className="diff" data-kind={file.kind} aria-label={file.label}>
      <header className="row">
        <span className="mono clip" title={file.path}>
          {file.label}
        </span>
        {file.before === null && <span className="badge good">{t('diff.created')}</span>}
        {file.after === null && <span className="badge bad">{t('diff.deleted')}</span>}
        <span className="grow" />
        {added > 0 && <span className="good small figures">+{added}</span>}
        {removed > 0 && <span className="bad small figures">−{removed}</span>}
      </header>
      {runs.map(({ rows, folded, hunk }, index) => {
        if (folded && !opened.has(index)) {
          return (
            <button
              key={index}
              type="button"
              className="diff-fold"
              onClick={() => setOpened(new Set([...opened, index]))}
            >
              {t(isMemory ? 'diff.showEntries' : 'diff.showLines', { count: rows.length })}
            </button>
          )
        }
        const declined = hunk !== undefined && choice?.declined.has(hunk)
        return (
          <div key={index} className={declined ? 'diff-declined' : undefined}>
            {choice && hunk !== undefined && (
              <label className="diff-choice row">
                <input type="checkbox" checked={!declined} onChange={() => choice.toggle(hunk)} />
                {t('diff.acceptHunk', { number: hunk + 1 })}
              </label>
            )}
            <DiffLines rows={rows} split={split} numbered={!isMemory} />
          </div>
        )
      })}
    </section>
  )
}

/** Groups rows into unchanged runs and hunks. Memory entries are independent, so they get no context rows. */
function layOut(file: FileDiff) {
  const all = diffRows(file)
  const runs: { rows: DiffRow[]; folded: boolean; hunk?: number }[] = []
  for (const { folded, rows } of foldRows(all, file.kind === 'memory' ? 0 : undefined)) {
    for (const [index, row] of rows.entries()) {
      const run = runs.at(-1)
      if (run && index > 0 && run.hunk === row.hunk) run.rows.push(row)
      else
        runs.push({
          rows: [row],
          folded: folded && rows.length > (file.kind === 'memory' ? 1 : 2),
          hunk: row.hunk,
        })
    }
  }
  const count = (kind: DiffRow['kind']) => all.filter((row) => row.kind === kind).length
  return { runs, added: count('added'), removed: count('removed') }
}

export function LayoutChoice() {
  const { layout } = useDiffLayout()
  return (
    <Choice
      label={t('diff.layout')}
      value={layout}
      options={LAYOUTS}
      name={(option) => t(`diff.${option}`)}
      onChange={(chosen) => useDiffLayout.setState({ layout: chosen })}
    />
  )
}
