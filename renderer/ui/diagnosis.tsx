import { CircleAlert, CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { say, t } from '#renderer/lib'
import type { Phrase, Problem } from '#shared/problems'

interface DiagnosisProps {
  ok: boolean
  question: string
  finding: Phrase | Problem
  /** The button that fixes it. */
  children: ReactNode
}

/** One row of a troubleshooting list. */
export function Diagnosis({ ok, question, finding, children }: DiagnosisProps) {
  return (
    <li className="check" data-ok={ok}>
      {ok ? (
        <CircleCheck className="good" />
      ) : (
        <CircleAlert className="warn" aria-label={t('doctor.cause')} />
      )}
      <div className="grow">
        <h3>{question}</h3>
        <p className={ok ? 'muted' : undefined}>{say(finding)}</p>
      </div>
      {children}
    </li>
  )
}
