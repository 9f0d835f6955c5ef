import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react'
import { say, sayFix, t, type Remote } from '#renderer/lib'
import { ProblemNotice } from '#renderer/ui'
import { truncate } from '#shared/lib'
import type { IndexLine, TextCheck } from '#shared/skills'

interface PanelProps {
  check: Remote<TextCheck>
  /** The fallback when the front matter has no name. */
  name: string
  onGoTo(this: void, line: number): void
}

export function CheckPanel({ check: { value, problem }, name, onGoTo }: PanelProps) {
  return (
    <section className="editor-check" aria-label={t('editor.check')}>
      {value?.index && <Index line={value.index} name={name} />}
      <ProblemNotice problem={problem} />
      <div aria-live="polite">
        {value?.remarks.length === 0 && (
          <p className="editor-remark muted">
            <CircleCheck className="good" />
            {t('editor.noRemarks')}
          </p>
        )}
        {value?.remarks.map(({ severity, line, problem: cause }, index) => (
          <button key={index} type="button" className="editor-remark" onClick={() => onGoTo(line)}>
            {severity === 'error' ? <CircleAlert className="bad" /> : <TriangleAlert className="warn" />}
            <span className="figures muted">{t(`editor.at.${severity}`, { line })}</span>{' '}
            <span className="grow">
              {say(cause)} <span className="muted">{sayFix(cause)}</span>
            </span>
          </button>
        ))}
      </div>
    </section>
  )
}

const MAX_LOST_SHOWN = 160

function Index({ line, name }: { line: IndexLine; name: string }) {
  const { shown, lost, chars, limit } = line
  return (
    <div>
      <div className="row">
        <h2 className="section-label grow">{t('editor.indexLine')}</h2>
        <span className={lost ? 'small figures warn' : 'small figures muted'}>
          {t('editor.indexChars', { chars, limit })}
        </span>
      </div>
      <p className="mono verbatim">
        <span>
          - {line.name || name}: {shown}
        </span>
        {lost && (
          <del className="editor-lost" title={t('editor.indexLost')}>
            {truncate(lost, MAX_LOST_SHOWN)}
          </del>
        )}
      </p>
    </div>
  )
}
