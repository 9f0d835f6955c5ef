import './rules.css'
import { ShieldAlert, ShieldCheck, ShieldOff, ShieldX } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '#renderer/lib'
import { Fold } from '#renderer/ui'
import type { RuleResult } from '#shared/rules'
import { Coded } from './coded.tsx'

const LOOKS = {
  kept: <ShieldCheck className="good" />,
  enforced: <ShieldAlert className="warn" />,
  waived: <ShieldOff className="muted" />,
  broken: <ShieldX className="bad" />,
}

function Evidence({ evidence }: Pick<RuleResult, 'evidence'>) {
  return evidence.map((words) => (
    <p key={words.message} className="muted small verbatim">
      <Coded words={words} />
    </p>
  ))
}

/** Each rule that applied; those that were kept share one line. `action` goes beside the last that held a call back. */
export function RuleResults({ results, action }: { results: RuleResult[]; action?: ReactNode }) {
  if (results.length === 0) return null
  const holding = results.findLast(({ heldBack }) => heldBack)
  const kept = results.filter(({ status }) => status === 'kept')
  return (
    <ul className="rule-results plain-list" aria-label={t('rules.title')}>
      {results
        .filter((result) => !kept.includes(result))
        .map((result, at) => (
          <li key={at} className="row">
            {LOOKS[result.status]}
            <div className="grow">
              <p>
                <strong>{t(`rules.status.${result.status}`)}</strong> {result.name}{' '}
                <span className="muted small">{result.skill}</span>
              </p>
              <Evidence evidence={result.evidence} />
            </div>
            {result === holding && action}
          </li>
        ))}
      {kept.length > 0 && (
        <li>
          <Fold
            icon={LOOKS.kept}
            title={t('rules.keptThese', { names: kept.map(({ name }) => name).join(', ') })}
          >
            {kept.map(({ name, skill, evidence }, at) => (
              <div key={at}>
                {name} <span className="muted small">{skill}</span>
                <Evidence evidence={evidence} />
              </div>
            ))}
          </Fold>
        </li>
      )}
    </ul>
  )
}
