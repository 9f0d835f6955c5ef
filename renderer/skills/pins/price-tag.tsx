import { TriangleAlert } from 'lucide-react'
import { useTranslation } from 'react-i18next'
import { ADVISED_PINS, type Pin } from '#shared/skills.ts'
import { showTab } from '../store.ts'

/** Only the pins that load count. */
export function priceOf(pins: Pin[]) {
  const count = pins.filter(({ tokens }) => tokens > 0).length
  return { count, tokens: pins.reduce((sum, { tokens }) => sum + tokens, 0), isSteep: count > ADVISED_PINS }
}

export function PriceTag({ pins }: { pins: Pin[] }) {
  const { t } = useTranslation()
  const { count, tokens, isSteep } = priceOf(pins)
  if (count === 0) return null
  const text = t('skills.pins.tag', { count, tokens })
  return (
    <button
      type="button"
      className={`row small price-tag ${isSteep ? 'warn' : 'muted'}`}
      title={isSteep ? t('skills.pins.tooMany', { advised: ADVISED_PINS }) : text}
      onClick={() => showTab('pinned')}
    >
      {isSteep && <TriangleAlert aria-label={t('skills.warning')} />}
      <span className="clip">{text}</span>
    </button>
  )
}
