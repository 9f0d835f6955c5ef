import { i18n, t } from '#renderer/lib'
import { formatBytes, formatSeconds, secondsLeft, type DownloadProgress } from '#shared/models'

interface ProgressProps extends Omit<DownloadProgress, 'phase'> {
  name: string
  phase: DownloadProgress['phase'] | 'stopped'
}

export function Progress({ name, phase, ...reading }: ProgressProps) {
  const size = (bytes: number) => formatBytes(bytes, i18n.language)
  const { done, total, bytesPerSecond } = reading
  const left = phase === 'downloading' ? secondsLeft({ phase, ...reading }) : undefined
  const words = [
    phase !== 'downloading' && t(`local.phase.${phase}`),
    total > 0 && t('local.amount', { done: size(done), total: size(total) }),
    left && bytesPerSecond && t('local.speed', { speed: size(bytesPerSecond) }),
    left && t('local.left', { time: formatSeconds(left, i18n.language) }),
  ].filter(Boolean)
  return (
    <div className="local-progress" data-phase={phase}>
      <progress aria-label={name} aria-valuetext={words.join(', ')} value={done} max={total || 1} />
      <p className="muted small">{words.join(' · ')}</p>
    </div>
  )
}
