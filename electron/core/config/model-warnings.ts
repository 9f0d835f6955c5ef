// The settings of models that cannot be used as they are written. No value that may hold a key is repeated.
import { isRecord, recordOf, textOf, valueAt } from '#shared/lib'
import { problem, type Problem } from '#shared/problems'
import { countOf, intervalOf, switchOf } from './defaults.ts'
import { effortOf, fallbackEntries } from './model-options.ts'

type Form = [fits: (value: unknown) => unknown, example: string]

const COUNT: Form = [countOf, '32768']
const MAP: Form = [isRecord, '{ name: value }']
const SERVER: Record<string, Form> = {
  max_tokens: COUNT,
  context_length: COUNT,
  stale_timeout_seconds: [(value) => Number(textOf(value)) > 0, '300'],
  key_env: [(value) => /^\w+$/.test(textOf(value)), 'MY_API_KEY'],
  default_headers: MAP,
  extra_headers: MAP,
  extra_body: MAP,
}
const AGENT: Record<string, Form> = {
  api_max_retries: [(value) => intervalOf(value) !== undefined, '4'],
  reasoning_overrides: [isRecord, '{ MODEL: high }'],
}
const CACHING: Record<string, Form> = {
  cache_ttl: [(value) => switchOf(value) === false || /^(5m|1h|auto|none)$/i.test(textOf(value)), '5m'],
}

const isSet = (written: unknown) => (written ?? '') !== ''

function misformed(values: unknown, path: string): Problem[] {
  const at = (name: string) => ({ name, section: valueAt(values, name.split('.')) })
  const servers = [
    at('model'),
    at('talaria.model'),
    ...Object.entries(recordOf(at('providers').section)).map(([id, section]) => ({
      name: `providers.${id}`,
      section,
    })),
    ...[at('custom_providers').section]
      .flat()
      .map((section, index) => ({ name: `custom_providers[${index}]`, section })),
  ]
  return [
    ...servers.map((server) => ({ ...server, forms: SERVER })),
    { ...at('agent'), forms: AGENT },
    { ...at('prompt_caching'), forms: CACHING },
  ].flatMap(({ name, section, forms }) =>
    Object.entries(forms).flatMap(([field, [fits, example]]) => {
      const written = valueAt(section, [field])
      // Zero is how a limit is commonly left unset.
      return isSet(written) && written !== 0 && !fits(written)
        ? problem('settingMisformed', { path, key: `${name}.${field}`, example: `${field}: ${example}` })
        : []
    }),
  )
}

function unknownEfforts(values: unknown, path: string): Problem[] {
  const overrides = Object.entries(recordOf(valueAt(values, ['agent', 'reasoning_overrides'])))
  return [
    { key: 'agent.reasoning_effort', written: valueAt(values, ['agent', 'reasoning_effort']) },
    ...overrides.map(([model, written]) => ({ key: `agent.reasoning_overrides.${model}`, written })),
  ]
    .filter(({ written }) => isSet(written) && !effortOf(written))
    .map(({ key, written }) => problem('effortUnknown', { path, key, value: JSON.stringify(written) }))
}

const faultyFallbacks = (values: unknown, path: string) =>
  fallbackEntries(values).all.flatMap(({ key, provider, model, unread, isMisaddressed }) => {
    if (!provider || !model) return problem('fallbackIncomplete', { path, key })
    const params = { path, key, fields: unread.join(', ') }
    return unread.length > 0
      ? problem(isMisaddressed ? 'fallbackMisaddressed' : 'fallbackFieldsUnread', params)
      : []
  })

export const modelWarnings = (values: unknown, path: string): Problem[] =>
  [misformed, unknownEfforts, faultyFallbacks].flatMap((find): Problem[] => find(values, path))
