import { useMemo, useState } from 'react'
import { t } from '#renderer/lib'
import { Button, Choice, Notice, VisibleText } from '#renderer/ui'
import { mergeParts, settle, SIDES, type Side } from '#shared/lib'
import type { FolderFile } from '#shared/skills'
import { withChange, type DraftFile } from './draft.ts'
import { changeDraft, type DraftRef } from './store.ts'

/** Both sides of each place where the draft and the disk differ. All other changes of both are kept. */
export function Collisions({ at, file, disk }: { at: DraftRef; file: DraftFile; disk: FolderFile }) {
  const [base = '', mine = '', theirs = ''] = [file.origin?.text, file.text, disk.text]
  const parts = useMemo(() => mergeParts(base, mine, theirs), [base, mine, theirs])
  const [chosen, setChosen] = useState<Partial<Record<number, Side>>>({})
  const sideAt = (index: number) => chosen[index] ?? 'mine'

  function apply() {
    const text = parts.map((part, index) => settle(part, sideAt(index))).join('')
    changeDraft(at, ({ files }) => ({
      files: withChange(files, file, { origin: disk, text, outside: undefined }),
    }))
  }

  return (
    <section className="scroll padded stack" aria-label={t('editor.collisions')}>
      <Notice tone="warn">
        <p>{t('editor.outside.collides', { file: file.path })}</p>
        <p className="muted">{t('editor.collisionsText')}</p>
      </Notice>
      {parts.map(
        (part, index) =>
          typeof part !== 'string' && (
            <div key={index} className="editor-collision">
              <div className="row wrap">
                <h3 className="grow">{t('editor.line', { line: part.line })}</h3>
                <Choice
                  label={t('editor.line', { line: part.line })}
                  value={sideAt(index)}
                  options={SIDES}
                  name={(side) => t(`editor.keep.${side}`)}
                  onChange={(side) => setChosen({ ...chosen, [index]: side })}
                />
              </div>
              {(['mine', 'theirs'] as const).map((side) => (
                <figure key={side} data-kept={[side, 'both'].includes(sideAt(index))}>
                  <figcaption className="section-label">{t(`editor.sides.${side}`)}</figcaption>
                  <p className={part[side] ? 'mono verbatim' : 'muted'}>
                    <VisibleText text={part[side] || t('editor.linesRemoved')} />
                  </p>
                </figure>
              ))}
            </div>
          ),
      )}
      <div>
        <Button tone="primary" onClick={apply}>
          {t('editor.applyChoices')}
        </Button>
      </div>
    </section>
  )
}
