import { CircleCheck, CircleX, RotateCw } from 'lucide-react'
import { RuleResults } from '#renderer/features/rules'
import { say, t } from '#renderer/lib'
import { Fold, IconButton, Time } from '#renderer/ui'
import { describeProtection, tokensIn, type CheckResult, type KeptRun } from '#shared/checks'

interface RunResultProps {
  run: KeptRun
  canRerun: boolean
  onRerun(this: void): void
}

const costOf = (results: CheckResult[]) => ({
  tokens: tokensIn(results),
  seconds: Math.round(results.reduce((sum, { durationMs }) => sum + durationMs, 0) / 100) / 10,
})

/** One model's result. What failed is in view; the answers are folded. */
export function RunResult({ run, canRerun, onRerun }: RunResultProps) {
  const { model, provider, passed, outdated, checks, protection, at } = run
  const score = {
    passed: checks.filter(({ failures }) => failures.length === 0).length,
    total: checks.length,
  }
  return (
    <li className="check-run">
      <div className="row">
        <div className="grow lines">
          <span className="clip">
            <strong>{model}</strong> <span className="muted small">{provider}</span>
          </span>
          <span className="muted small figures">
            {t('checks.score', score)} · {t('checks.cost', costOf(checks))} · <Time at={at} />
          </span>
        </div>
        {outdated && (
          <span className="badge warn" title={t('checks.outdatedHint')}>
            {t('checks.outdated')}
          </span>
        )}
        <span className={outdated ? 'badge' : `badge ${passed ? 'good' : 'bad'}`}>
          {t(passed ? 'checks.passed' : 'checks.failed')}
        </span>
        <IconButton
          icon={RotateCw}
          label={t('checks.runWith', { model })}
          disabled={!canRerun}
          onClick={onRerun}
        />
      </div>
      {checks.map((result, index) => (
        <Outcome key={index} result={result} />
      ))}
      <p className={`small ${protection === 'watched' ? 'warn' : 'muted'}`}>
        {say(describeProtection(protection))}
      </p>
    </li>
  )
}

function Outcome({ result }: { result: CheckResult }) {
  const { name, failures, answer } = result
  const icon =
    failures.length > 0 ? (
      <CircleX className="bad" aria-label={t('checks.failed')} />
    ) : (
      <CircleCheck className="good" aria-label={t('checks.passed')} />
    )
  return (
    <div>
      <Fold icon={icon} title={name}>
        <dl>
          <dt>
            {t('checks.answer')} · {t('checks.cost', costOf([result]))}
          </dt>
          <dd className="verbatim">{answer || t('checks.noAnswer')}</dd>
        </dl>
      </Fold>
      <RuleResults results={result.rules ?? []} />
      {failures.map((reason, index) => (
        <p key={index} className="check-failure bad">
          {say(reason)}
        </p>
      ))}
    </div>
  )
}
