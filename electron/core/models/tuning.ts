// The limits and time-outs of one model, from wherever config.yaml may set them.
import type { Settings } from '#core/config'
import { amountOf } from '#shared/lib'
import type { Effort, ServerEntry } from '#shared/models'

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

const spelling = (model: string) =>
  model
    .slice(model.lastIndexOf('/') + 1)
    .toLowerCase()
    .replaceAll('.', '-')

/** As in Hermes, an override finds its model with or without a provider's prefix, and with dots or dashes. */
export function effortFor({ config: { agent } }: Settings, model: string): Effort | undefined {
  const overrides = new Map(Object.entries(agent.reasoning_overrides))
  const alike = overrides.keys().filter((name) => spelling(name) === spelling(model))
  return [model, ...alike].map((name) => overrides.get(name)).find(Boolean) ?? agent.reasoning_effort
}

/** `entry` is the provider's under `providers`, where per-model settings override the general ones. */
export function tuningOf(
  settings: Settings,
  entry: ServerEntry | undefined,
  model: string,
  ownStaleSeconds?: number,
): Tuning {
  const { config, env } = settings
  const limits = [entry?.models?.get(model), entry].flatMap((source) => source ?? [])
  const stale = limits.map((source) => source.stale_timeout_seconds)
  const { cache_ttl } = config.prompt_caching
  return {
    maxTokens: limits.flatMap((source) => [source.max_output_tokens, source.max_tokens]).find(Boolean),
    contextLength: limits.flatMap((source) => [source.context_length, source.contextLength]).find(Boolean),
    staleSeconds: [ownStaleSeconds, ...stale, amountOf(env.HERMES_STREAM_STALE_TIMEOUT)].find(Boolean),
    attempts: config.agent.api_max_retries || 1,
    cacheTtl: cache_ttl === 'none' ? undefined : cache_ttl,
    effort: effortFor(settings, model),
  }
}
