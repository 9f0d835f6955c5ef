import { TriangleAlert } from 'lucide-react'
import { t, useRemote } from '#renderer/lib'
import { costOf } from '#shared/models'
import { ADVISED_PINS, type Pin } from '#shared/skills'
import { showTab } from '../store.ts'

/** Only the pins that load count. */
export function priceOf(pins: Pin[]) {
  const count = pins.filter(({ tokens }) => tokens > 0).length
  return { count, tokens: pins.reduce((sum, { tokens }) => sum + tokens, 0), isTooMany: count > ADVISED_PINS }
}

/** The cost of these tokens in each request to the profile's model, if its price is known. */
export function usePinCost(profile: string, tokens: number) {
  const price = useRemote('model.facts', tokens > 0 ? { profile } : undefined, ['config']).value?.price
  return price && { cost: costOf(tokens, price.input), cached: costOf(tokens, price.cacheRead) }
}

export function PriceTag({ profile, pins }: { profile: string; pins: Pin[] }) {
  const { count, tokens, isTooMany } = priceOf(pins)
  const money = usePinCost(profile, tokens)
  if (count === 0) return null
  const text = [t('skills.pins.tag', { count, tokens }), ...(money ? [t('chat.cost', money)] : [])].join(
    ' · ',
  )
  return (
    <button
      type="button"
      className={`row small price-tag ${isTooMany ? 'warn' : 'muted'}`}
      title={isTooMany ? t('skills.pins.tooMany', { advised: ADVISED_PINS }) : text}
      onClick={() => showTab('pinned')}
    >
      {isTooMany && <TriangleAlert aria-label={t('skills.warning')} />}
      <span className="clip">{text}</span>
    </button>
  )
}

export function PinPrice({ profile, tokens }: { profile: string; tokens: number }) {
  const money = usePinCost(profile, tokens)
  return (
    <span className="figures">
      {tokens > 0 ? t('common.tokens', { count: tokens }) : '—'}
      {money && ` · ${t('chat.cost', money)}`}
    </span>
  )
}
