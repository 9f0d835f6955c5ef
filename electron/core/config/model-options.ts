// The settings of reasoning and of fallbacks.
import { recordOf, textOf, unfolded, valueAt } from '#shared/lib'
import { EFFORTS, type Effort } from '#shared/models'

const OTHER_NAMES = new Map<string, Effort>([
  ['none', 'off'],
  ['disabled', 'off'],
  ['false', 'off'],
  ['ultra', 'max'],
])

export function effortOf(written: unknown): Effort | undefined {
  const word = written === false ? 'off' : textOf(written).toLowerCase()
  return OTHER_NAMES.get(word) ?? EFFORTS.find((effort) => effort === word)
}

const FALLBACK_FIELDS = ['provider', 'model', 'base_url', 'api_key', 'key_env', 'api_key_env']

/** `fallback_providers`, then the older `fallback_model`. */
export function fallbackEntries(values: unknown) {
  const entries = ['fallback_providers', 'fallback_model'].flatMap((setting) => {
    const written = valueAt(values, [setting]) || []
    return [unfolded(written)].flat().flatMap((item, index) => {
      const text = (name: string) => textOf(valueAt(item, [name]))
      if (JSON.stringify(item) === '{}') return []
      const unread = Object.keys(recordOf(item)).filter((name) => !FALLBACK_FIELDS.includes(name))
      return {
        unread,
        // Without the address that was meant, its key and the conversation would go to another.
        isMisaddressed: !text('base_url') && unread.some((name) => /^https?:/i.test(text(name))),
        key: `${setting}[${index}]`,
        provider: text('provider').toLowerCase(),
        model: text('model'),
        baseUrl: text('base_url'),
        apiKey: text('api_key'),
        keyName: text('key_env') || text('api_key_env'),
      }
    })
  })
  const complete = entries.filter(
    ({ provider, model, isMisaddressed }) => provider && model && !isMisaddressed,
  )
  const byAccount = Map.groupBy(complete, ({ provider, model, baseUrl, apiKey, keyName }) =>
    [provider, model, baseUrl, apiKey, keyName].join(' '),
  )
  return { all: entries, complete: [...byAccount.values()].flatMap((repeats) => repeats.slice(0, 1)) }
}
