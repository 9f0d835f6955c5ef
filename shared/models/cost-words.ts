import type { TFunction } from 'i18next'
import type { TokenUsage } from './usage.ts'

/** The cost, and what the cache saved. Nothing where no price is known. */
export function costWords({ input, cost, saved = 0, priced = 0 }: TokenUsage, t: TFunction): string[] {
  if (cost === undefined) return []
  return [
    t(priced < input ? 'chat.costAtLeast' : 'chat.cost', { cost }),
    ...(saved > 0 ? [t('chat.cacheSaved', { saved })] : []),
  ]
}
