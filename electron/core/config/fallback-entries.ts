import type { Config } from '#shared/config'
import { textOf } from '#shared/lib'
import { problem } from '#shared/problems'

const FIELDS = ['provider', 'model', 'base_url', 'api_key', 'key_env', 'api_key_env']

/** `fallback_providers`, then the older `fallback_model`. */
function allEntries(config: Config) {
  return (['fallback_providers', 'fallback_model'] as const).flatMap((setting) =>
    config[setting].flatMap((item, index) => {
      if (Object.keys(item).length === 0) return []
      const unread = Object.keys(item).filter((name) => !FIELDS.includes(name))
      return {
        unread,
        // With a misspelt address field, the key and the conversation would go to the wrong server.
        isMisaddressed: !textOf(item.base_url) && unread.some((name) => /^https?:/i.test(textOf(item[name]))),
        key: `${setting}[${index}]`,
        provider: textOf(item.provider).toLowerCase(),
        model: textOf(item.model),
        baseUrl: textOf(item.base_url),
        apiKey: textOf(item.api_key),
        keyName: textOf(item.key_env) || textOf(item.api_key_env),
      }
    }),
  )
}

/** The usable fallback entries, without repeats. */
export function fallbackEntries(config: Config) {
  const complete = allEntries(config).filter(
    ({ provider, model, isMisaddressed }) => provider && model && !isMisaddressed,
  )
  const byAccount = Map.groupBy(complete, ({ provider, model, baseUrl, apiKey, keyName }) =>
    [provider, model, baseUrl, apiKey, keyName].join(' '),
  )
  return [...byAccount.values()].flatMap((repeats) => repeats.slice(0, 1))
}

export const fallbackWarnings = (config: Config, path: string) =>
  allEntries(config).flatMap(({ key, provider, model, unread, isMisaddressed }) => {
    if (!provider || !model) return problem('fallbackIncomplete', { path, key })
    const params = { path, key, fields: unread.join(', ') }
    return unread.length > 0
      ? problem(isMisaddressed ? 'fallbackMisaddressed' : 'fallbackFieldsUnread', params)
      : []
  })
