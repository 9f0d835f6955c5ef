import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react'
import { useEffect, useState } from 'react'
import { call, say, sayFix, t, type Remote } from '#renderer/lib'
import { ProblemNotice } from '#renderer/ui'
import type { Input } from '#shared/ipc'
import { truncate } from '#shared/lib'
import { attempt } from '#shared/problems'
import type { IndexLine, TextCheck } from '#shared/skills'

const PAUSE_MS = 150

/** Checks a text once the typing pauses. The last answer stays until the next one comes. */
export function useCheck({
  profile,
  file,
  text,
  before,
  category,
}: Input<'editor.check'>): Remote<TextCheck> {
  const [check, setCheck] = useState<Remote<TextCheck>>({})
  useEffect(() => {
    let isCurrent = true
    async function run() {
      const result = await attempt(() => call('editor.check', { profile, file, text, before, category }))
      if (isCurrent) setCheck(result.ok ? { value: result.value } : { problem: result.problem })
    }
    const timer = setTimeout(() => void run(), text === before ? 0 : PAUSE_MS)
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [profile, file, text, before, category])
  return check
}

interface PanelProps {
  check: Remote<TextCheck>
  /** Stands in where the front matter has no name. */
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
