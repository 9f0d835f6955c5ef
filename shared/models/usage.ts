// What replies have taken, in tokens and in money.

export interface TokenUsage {
  /** It includes the cached tokens. */
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
  /** In US dollars. It is absent where no price is known, and so are the next two. */
  cost?: number
  /** How much more it would have cost without the cache. Writing to the cache can make it negative. */
  saved?: number
  /** The part of `input` that `cost` covers. In a total, some models may have had no price. */
  priced?: number
}

/** US dollars for a million tokens. */
export interface Price {
  input: number
  output: number
  cacheRead: number
}

export const NO_TOKENS: TokenUsage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }

export const USAGE_FIELDS = ['input', 'output', 'cacheRead', 'cacheWrite', 'cost', 'saved', 'priced'] as const

export function totalUsage(spenders: readonly { role?: string; usage?: TokenUsage }[]): TokenUsage {
  const total = { ...NO_TOKENS }
  for (const { usage } of spenders) {
    for (const field of USAGE_FIELDS) {
      const amount = usage?.[field]
      if (typeof amount === 'number') total[field] = (total[field] ?? 0) + amount
    }
  }
  return total
}

export const costOf = (tokens: number, perMillion: number) => (tokens * perMillion) / 1e6

/** Cents, or two digits of a smaller sum, which would otherwise read as nothing. */
export function formatDollars(dollars: number, language = 'en'): string {
  const digits = dollars > 0 && dollars < 0.1 ? { maximumSignificantDigits: 2 } : {}
  return dollars.toLocaleString(language, { style: 'currency', currency: 'USD', ...digits })
}
