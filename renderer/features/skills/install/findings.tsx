import { say, t } from '#renderer/lib'
import { Notice, VisibleText } from '#renderer/ui'
import { placeOf, verdictOf, type SkillFinding } from '#shared/skills'

const TONES = { safe: 'good', caution: 'warn', dangerous: 'bad' } as const
const BADGES = { critical: 'badge bad', high: 'badge warn', medium: 'badge' }

/** A scan's verdict, and each finding with its file and line. */
export function Findings({ findings }: { findings: SkillFinding[] }) {
  const verdict = verdictOf(findings)
  return (
    <>
      <Notice tone={TONES[verdict]}>
        <p>{t(`install.verdicts.${verdict}`)}</p>
        <p className="muted">{t(`install.advice.${verdict}`)}</p>
      </Notice>
      {findings.length > 0 && <FindingList findings={findings} />}
    </>
  )
}

export function FindingList({ findings }: { findings: SkillFinding[] }) {
  return (
    <ul className="plain-list install-findings" aria-label={t('install.findings')}>
      {findings.map((finding, index) => (
        <li key={index}>
          <span className={BADGES[finding.severity]}>{t(`install.severities.${finding.severity}`)}</span>
          <span>{say(finding.reason)}</span>
          <span className="mono muted clip">{placeOf(finding)}</span>
          {finding.excerpt && (
            <span className="mono muted verbatim install-excerpt">
              <VisibleText text={finding.excerpt} />
            </span>
          )}
        </li>
      ))}
    </ul>
  )
}
