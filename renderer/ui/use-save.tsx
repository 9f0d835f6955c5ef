import { useState, type ReactNode } from 'react'
import { say, t, useAction } from '#renderer/lib'
import type { Finding, Saved } from '#shared/changes'
import { bringIntoView } from './bring-into-view.ts'
import { Button } from './button.tsx'
import { Notice, ProblemNotice } from './notice.tsx'

type Write = (acknowledged: boolean) => Promise<Saved>

/** Saves the user's own text. If the scan flags it, `feedback` warns and offers to save it all the same. */
export function useSave(onSaved: (saved: Saved) => void, warningText?: string) {
  const action = useAction()
  const [warning, setWarning] = useState<{ findings: Finding[]; saveAnyway(this: void): void }>()

  const save = (write: Write, acknowledged = false): void =>
    action.run(async () => {
      setWarning(undefined)
      const saved = await write(acknowledged)
      // Uses this render's `onSaved`, which matches the text that was sent even if more has been typed since.
      if (saved.status === 'warning')
        setWarning({ findings: saved.findings, saveAnyway: () => save(write, true) })
      else onSaved(saved)
    })

  const feedback = (problemActions?: ReactNode) =>
    warning ? (
      <Notice tone="warn" actions={<Button onClick={warning.saveAnyway}>{t('memory.saveAnyway')}</Button>}>
        {warning.findings.map(({ reason }) => (
          <p key={reason.message}>{say(reason)}</p>
        ))}
        <p className="muted">{warningText ?? t('memory.warningText')}</p>
      </Notice>
    ) : (
      action.problem && (
        <div ref={bringIntoView}>
          <ProblemNotice problem={action.problem} actions={problemActions} />
        </div>
      )
    )

  /** Call when the text changes, since the warning or error applied to the old text. */
  const reset = () => {
    setWarning(undefined)
    action.clear()
  }
  return { save, feedback, reset, busy: action.busy, problem: action.problem }
}
