import { say, t } from '#renderer/lib'
import { Notice } from '#renderer/ui'
import type { CheckMark, PendingItem } from '#shared/changes'

const TONES = { passed: 'good', failed: 'bad', unchecked: 'warn' } as const

/** A draft that failed its check can be approved only by its own button, not by shortcut or in bulk. */
export const failedCheck = ({ check }: PendingItem) => check?.status === 'failed'

export function CheckBadge({ check: { status } }: { check: CheckMark }) {
  return <span className={`badge ${TONES[status]}`}>{t(`checks.mark.${status}`)}</span>
}

export function CheckNotice({ check }: { check?: CheckMark }) {
  if (!check) return null
  return (
    <Notice tone={TONES[check.status]}>
      <p>{t(`checks.mark.${check.status}Text`)}</p>
      {check.reasons.map((reason, index) => (
        <p key={index} className="muted">
          {say(reason)}
        </p>
      ))}
    </Notice>
  )
}
