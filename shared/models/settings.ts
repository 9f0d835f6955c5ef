import { z } from 'zod'
import { isRecord, listOf, recordOf, switchOf, textOf, unfolded } from '#shared/lib'
import { problem } from '#shared/problems'
import {
  amount,
  group,
  interval,
  like,
  names,
  section,
  setting,
  text,
  toggle,
  withDefaults,
} from '#shared/setting'
import { EFFORTS, type Effort } from './setup.ts'

const OTHER_NAMES = new Map<string, Effort>([
  ['none', 'off'],
  ['disabled', 'off'],
  ['false', 'off'],
  ['ultra', 'max'],
])

function effortOf(written: unknown): Effort | undefined {
  const word = written === false ? 'off' : textOf(written).toLowerCase()
  return OTHER_NAMES.get(word) ?? EFFORTS.find((effort) => effort === word)
}

function cacheTtlOf(written: unknown) {
  const word = switchOf(written) === false ? 'none' : textOf(written).toLowerCase()
  return (['5m', '1h', 'auto', 'none'] as const).find((known) => known === word)
}

const effort = (shown?: string) =>
  setting(effortOf, undefined, {
    shown,
    warning: (place, written) => problem('effortUnknown', { ...place, value: JSON.stringify(written) }),
  })

// Zero is how a limit is commonly left unset.
const tokens = () => interval(undefined, like('32768'))
const map = () =>
  setting(
    (written) => (isRecord(written) ? written : undefined),
    {},
    { shown: undefined, ...like('{ name: value }') },
  )
const variableOf = (written: unknown) => /^\w+$/.exec(textOf(written))?.[0]

const LIMITS = {
  max_tokens: tokens(),
  max_output_tokens: tokens(),
  context_length: tokens(),
  contextLength: tokens(),
  stale_timeout_seconds: amount(undefined, like('300')),
}
const modelLimits = z.object(LIMITS)
const CONNECTION = {
  ...LIMITS,
  api_key_env: text(),
  key_env: setting(variableOf, '', { shown: undefined, ...like('MY_API_KEY') }),
  model: text(),
  name: text(),
}

const block = z.object({
  ...CONNECTION,
  default: text(''),
  provider: text('auto'),
  base_url: text(''),
  api_key: text(''),
  api_mode: text(''),
  api_base: text(),
  default_headers: map(),
})

/** `model: some-name` is short for `model: {default: some-name}`. */
const asBlock = (written: unknown) => (isRecord(written) ? written : { default: written })
const optionalBlock = z.preprocess(
  (written) => (textOf(written) || Object.keys(recordOf(written)).length > 0 ? asBlock(written) : undefined),
  block.optional(),
)

/** An entry's `models` may be a map, a list of names or a list of blocks. */
function modelsOf(saved: unknown) {
  const written = textOf(saved).startsWith('[') ? listOf(saved) : unfolded(saved)
  const entries = Array.isArray(written)
    ? written.map(
        (model: unknown) => [textOf(isRecord(model) ? (model.id ?? model.name) : model), model] as const,
      )
    : Object.entries(recordOf(written))
  return new Map(entries.map(([name, limits]) => [name, withDefaults(modelLimits, recordOf(limits)).value]))
}

/** Hermes has several spellings for most of these. */
const server = z.preprocess(
  recordOf,
  z.object({
    ...CONNECTION,
    api: text(),
    url: text(),
    base_url: text(),
    baseUrl: text(),
    keyEnv: text(),
    apiKeyEnv: text(),
    api_key: text(),
    apiKey: text(),
    api_mode: text(),
    apiMode: text(),
    transport: text(),
    default_model: text(),
    defaultModel: text(),
    enabled: toggle(true),
    discover_models: toggle(true),
    extra_headers: map(),
    extra_body: map(),
    models: setting(modelsOf),
  }),
)
export type ServerEntry = z.output<typeof server>

const fallbacksOf = (written: unknown) =>
  listOf(unfolded(written) || []).map((item: unknown) => (isRecord(item) ? item : { model: item }))

/** Under `agent`. */
export const AGENT_MODEL_SETTINGS = {
  reasoning_effort: effort(''),
  reasoning_overrides: section(z.record(z.string(), effort())),
  /** Despite its name, Hermes counts the first attempt too. */
  api_max_retries: interval(4, { shown: undefined, ...like('4') }),
  disabled_toolsets: names(),
}

export const MODEL_SETTINGS = {
  model: z.preprocess(asBlock, block),
  providers: section(z.record(z.string(), server)),
  custom_providers: z.preprocess((written) => listOf(written), z.array(server)),
  fallback_providers: setting(fallbacksOf, []),
  fallback_model: setting(fallbacksOf, [], { shown: undefined }),
  // Older places for parts of `model`.
  provider: text(),
  base_url: text(),
  context_length: tokens(),
  prompt_caching: group({ cache_ttl: setting(cacheTtlOf, '5m', like('5m')) }),
  bedrock: group({
    region: text(),
    guardrail: group({
      guardrail_identifier: text(),
      guardrail_version: text(),
      stream_processing_mode: text(),
      trace: text(),
    }),
  }),
  vertex: group({ region: text(), project_id: text() }),
}

export const OWN_MODEL_SETTINGS = {
  /** Stands in for `model`, which Hermes keeps. */
  model: optionalBlock,
  /** The user's own `talaria.model`, while the built-in model has its place. */
  previous_model: optionalBlock,
  local: group({
    gpu: toggle(true),
    /** The cap on evaluated prefixes on disk. */
    cache_mb: amount(8000),
    temperature: amount(0.7),
    threads: interval(0),
  }),
}
