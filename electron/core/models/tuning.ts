// The limits and time-outs of one model, from wherever config.yaml may set them.
import { countOf, effortOf, switchOf, type Settings } from '#core/config'
import { recordOf, textOf, valueAt } from '#shared/lib'
import type { Effort } from '#shared/models'
import { modelsIn } from './named-servers.ts'

export interface Tuning {
  maxTokens?: number
  contextLength?: number
  /** How long the server may stay silent. */
  staleSeconds?: number
  /** How often a request is sent before it fails. */
  attempts: number
  /** Without it, nothing is marked for caching. */
  cacheTtl?: '5m' | '1h' | 'auto'
  /** Without it, the provider's default holds. */
  effort?: Effort
}

const DEFAULT_ATTEMPTS = 4

function cacheTtlOf(written: unknown): Tuning['cacheTtl'] {
  const word = textOf(written).toLowerCase()
  if (switchOf(written) === false || word === 'none') return undefined
  return word === '1h' || word === 'auto' ? word : '5m'
}

const spelling = (model: string) =>
  model
    .slice(model.lastIndexOf('/') + 1)
    .toLowerCase()
    .replaceAll('.', '-')

/** As in Hermes, an override finds its model with or without a provider's prefix, and with dots or dashes. */
export function effortFor({ values }: Settings, model: string): Effort | undefined {
  const overrides = recordOf(valueAt(values, ['agent', 'reasoning_overrides']))
  const alike = Object.keys(overrides).filter((name) => spelling(name) === spelling(model))
  const written = [
    ...[model, ...alike].map((name) => overrides[name]),
    valueAt(values, ['agent', 'reasoning_effort']),
  ]
  return written.map(effortOf).find(Boolean)
}

/** `entry` is the provider's under `providers`; what it says of one model goes over what it says of all. */
export function tuningOf(
  settings: Settings,
  entry: unknown,
  model: string,
  ownStaleSeconds: unknown,
): Tuning {
  const { values, env } = settings
  const written = (...keys: string[]) =>
    [modelsIn(entry).get(model), entry].flatMap((source) => keys.map((key) => valueAt(source, [key])))
  const retries = valueAt(values, ['agent', 'api_max_retries'])
  return {
    maxTokens: written('max_output_tokens', 'max_tokens').map(countOf).find(Boolean),
    contextLength: written('context_length', 'contextLength').map(countOf).find(Boolean),
    staleSeconds: [ownStaleSeconds, ...written('stale_timeout_seconds'), env.HERMES_STREAM_STALE_TIMEOUT]
      .map((value) => Number(textOf(value)))
      .find((seconds) => seconds > 0),
    // Despite its name, Hermes counts the first attempt too.
    attempts: textOf(retries) === '0' ? 1 : (countOf(retries) ?? DEFAULT_ATTEMPTS),
    cacheTtl: cacheTtlOf(valueAt(values, ['prompt_caching', 'cache_ttl'])),
    effort: effortFor(settings, model),
  }
}
