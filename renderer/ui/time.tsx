import { i18n, t } from '#renderer/lib'

const MINUTE = 60_000
const UNITS = [
  ['day', 1440 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const

/** "5 min ago", with the exact time on hover. Past a week, the date. */
export function Time({ at }: { at: number }) {
  const date = new Date(at)
  if (!at || Number.isNaN(date.getTime())) return null
  return (
    <time className="figures" dateTime={date.toISOString()} title={date.toLocaleString(i18n.language)}>
      {describe(at, i18n.language) ?? t('common.justNow')}
    </time>
  )
}

function describe(at: number, language: string): string | undefined {
  const age = Date.now() - at
  if (age > 7 * UNITS[0][1]) return new Date(at).toLocaleDateString(language, { dateStyle: 'medium' })
  const [unit, length] = UNITS.find(([, size]) => age >= size) ?? []
  return (
    unit && new Intl.RelativeTimeFormat(language, { style: 'short' }).format(-Math.floor(age / length), unit)
  )
}
