import { useState } from 'react'
import { i18n, t } from '#renderer/lib'
import { Fact, Time } from '#renderer/ui'
import type { CuratorStatus } from '#shared/curator'
import { momentOf } from '../dates.ts'

/** When it ran and will run, and its thresholds with the settings that change them. */
export function Schedule({ status, mode }: { status: CuratorStatus; mode: 'on' | 'paused' | 'off' }) {
  const [now] = useState(Date.now)
  const { rules, lastRunAt, lastSummary, nextRunAt } = status
  const span = (amount: number, unit: 'day' | 'hour') =>
    new Intl.NumberFormat(i18n.language, { style: 'unit', unit, unitDisplay: 'long' }).format(amount)
  const hours = (amount: number) =>
    amount > 0 && amount % 24 === 0 ? span(amount / 24, 'day') : span(amount, 'hour')
  const thresholds = [
    ['stale', span(rules.staleDays, 'day'), 'stale_after_days'],
    ['archive', span(rules.archiveDays, 'day'), 'archive_after_days'],
    ['interval', hours(rules.intervalHours), 'interval_hours'],
    ['idle', hours(rules.idleHours), 'min_idle_hours'],
    ['bundled', t(rules.pruneBundled ? 'curator.bundledAge' : 'curator.bundledStay'), 'prune_builtins'],
  ] as const
  const next =
    nextRunAt && nextRunAt > now
      ? t('curator.next.after', { time: momentOf(nextRunAt) })
      : t('curator.next.idle')

  return (
    <>
      <dl className="facts skill-facts">
        <Fact name={t('curator.lastRun')}>
          {lastRunAt ? <Time at={lastRunAt} /> : t('skills.never')}
          {lastRunAt && lastSummary && ` · ${lastSummary}`}
        </Fact>
        <Fact name={t('curator.nextRun')}>{mode === 'on' ? next : t(`curator.next.${mode}`)}</Fact>
        {thresholds.map(([id, value, setting]) => (
          <Fact key={id} name={t(`curator.rules.${id}`)}>
            <span className="row wrap">
              <span className="curator-rule">{value}</span>
              <code className="muted">curator.{setting}</code>
            </span>
          </Fact>
        ))}
      </dl>
      <p className="muted small">{t('curator.rulesHint')}</p>
    </>
  )
}
