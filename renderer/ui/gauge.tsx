import { t } from '#renderer/lib'
import './gauge.css'
import type { Usage } from '#shared/changes'
import { countChars } from '#shared/lib'
import { countEntries, DELIMITER, MEMORY_FILE_NAMES, percentFull, type MemoryTarget } from '#shared/memory'

interface GaugeProps {
  target: MemoryTarget
  /** The entries as they would be with any draft saved. */
  entries: string[]
  /** The entries on disk; any other is drawn as a draft. */
  saved?: string[]
  limit: number
  /** A tick, at the size that a session's snapshot had, if that differs. */
  snapshot?: number
  pointed?: string
  titled?: boolean
}

const levelOf = (chars: number, limit: number) =>
  chars > limit ? 'over' : chars >= limit * 0.85 ? 'high' : 'fine'
const share = (chars: number, scale: number) => `${(100 * chars) / scale}%`

/** How full a memory file is, one segment an entry. */
export function Gauge({ target, entries, saved = entries, limit, snapshot, pointed, titled }: GaugeProps) {
  const chars = countEntries(entries)
  const scale = Math.max(limit, chars, snapshot ?? 0)
  const onDisk = new Set(saved)
  const usage = t('gauge.usage', { chars, limit })
  const state =
    chars > limit
      ? t('gauge.over', { over: chars - limit })
      : t('gauge.percent', { percent: percentFull(chars, limit) })
  const earlierSize = snapshot === chars ? undefined : snapshot
  const tick = earlierSize ?? (chars > limit ? limit : undefined)

  return (
    <div className="gauge" data-level={levelOf(chars, limit)}>
      <div className="row small">
        <span className="grow">
          {titled ? (
            MEMORY_FILE_NAMES[target]
          ) : (
            <span className="muted figures">{t('gauge.characters', { chars, limit })}</span>
          )}
        </span>
        {titled && <span className="muted figures">{usage}</span>}
        {(!titled || chars > limit) && (
          <span className={chars > limit ? 'bad figures' : 'muted figures'}>{state}</span>
        )}
      </div>
      <div
        className="gauge-track"
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a <meter> cannot be drawn in segments
        role="meter"
        aria-label={MEMORY_FILE_NAMES[target]}
        aria-valuemin={0}
        aria-valuenow={chars}
        aria-valuemax={limit}
        aria-valuetext={`${t('gauge.characters', { chars, limit })}, ${state}`}
      >
        {entries.map((entry, index) => (
          <span
            key={index}
            className="gauge-part"
            data-kind={onDisk.has(entry) ? (entry === pointed ? 'pointed' : 'saved') : 'draft'}
            style={{ width: share(countChars(entry) + (index > 0 ? DELIMITER.length : 0), scale) }}
          />
        ))}
        {tick !== undefined && <span className="gauge-tick" style={{ left: share(tick, scale) }} />}
      </div>
    </div>
  )
}

/** The gauge before and after a change. */
export function GaugeChange({ usage: { target, before, after, limit } }: { usage: Usage }) {
  const scale = Math.max(limit, before, after)
  const count = Math.abs(after - before)
  return (
    <div className="gauge" data-level={levelOf(after, limit)}>
      <div className="row small">
        <span className="grow muted figures">
          {t('gauge.change', { file: MEMORY_FILE_NAMES[target], before, after, limit })}
        </span>
        {after > limit && <span className="bad figures">{t('gauge.over', { over: after - limit })}</span>}
        <span className={after < before ? 'good figures' : 'muted figures'}>
          {t(after < before ? 'gauge.frees' : 'gauge.takes', { count })}
        </span>
      </div>
      <div
        className="gauge-track"
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a <meter> cannot be drawn in segments
        role="meter"
        aria-label={t('gauge.ifApproved')}
        aria-valuemin={0}
        aria-valuenow={after}
        aria-valuemax={limit}
      >
        <span className="gauge-part" style={{ width: share(Math.min(before, after), scale) }} />
        <span
          className="gauge-part"
          data-kind={after < before ? 'freed' : 'draft'}
          style={{ width: share(count, scale) }}
        />
      </div>
    </div>
  )
}
