/** Hermes's defaults, for the keys that Talaria reads. A default's type is the key's type. */
export const CONFIG_DEFAULTS = {
  model: { default: '', provider: 'auto', base_url: '', api_key: '', api_mode: '' },
  agent: { reasoning_effort: '' },
  fallback_providers: [],
  memory: {
    memory_enabled: true,
    user_profile_enabled: true,
    memory_char_limit: 2200,
    user_char_limit: 1375,
    write_approval: false,
    nudge_interval: 10,
    provider: '',
  },
  skills: {
    auto_load: [],
    disabled: [],
    external_dirs: [],
    create_dir: '',
    template_vars: true,
    project_discovery: true,
    trusted_project_dirs: [],
    guard_agent_created: false,
    creation_nudge_interval: 10,
    write_approval: false,
  },
  curator: {
    enabled: true,
    interval_hours: 168,
    min_idle_hours: 2,
    stale_after_days: 14,
    archive_after_days: 30,
    prune_builtins: false,
  },
  approvals: {
    mode: 'smart',
    timeout: 300,
    single_query_mode: 'deny',
    cron_mode: 'deny',
    unattended_mode: 'deny',
    deny: [],
  },
  command_allowlist: [],
  timezone: '',
  cron: { output_retention: 50, max_parallel_jobs: 4 },
  compression: { enabled: true, threshold_tokens: 256_000 },
  gateway: { api_server: { max_concurrent_runs: 10 } },
  prompt_caching: { cache_ttl: '5m' },
  talaria: {
    max_turns: 60,
    locked_skills: [],
    recall: { enabled: false, wait_ms: 2000, exit_wait_ms: 5000 },
    curator: { enabled: false },
    telegram: { enabled: false, tools: false, idle_reset_minutes: 0, api_root: '' },
    api: { enabled: false, tools: false, hosts: [] },
    cron: { enabled: false, timeout: 1800 },
    local: { gpu: true, cache_mb: 8000, temperature: 0.7, threads: 0 },
  },
}

/** These take any number from zero up. Every other number is a count above zero. */
export const AMOUNT_KEYS: ReadonlySet<string> = new Set([
  'curator.interval_hours',
  'curator.min_idle_hours',
  'talaria.local.cache_mb',
  'talaria.local.temperature',
])

/** Counts for which zero means never, no limit or automatic. */
export const ZERO_KEYS: ReadonlySet<string> = new Set([
  'cron.output_retention',
  'gateway.api_server.max_concurrent_runs',
  'memory.nudge_interval',
  'skills.creation_nudge_interval',
  'talaria.local.threads',
  'talaria.recall.exit_wait_ms',
  'talaria.telegram.idle_reset_minutes',
])

const ON = ['on', 'true', 'yes', 'y', '1', 'approve', 'enabled']
const OFF = ['off', 'false', 'no', 'n', '0', 'disabled']

/** A switch, however it was written; undefined if it is neither on nor off. */
export function switchOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value
  const word =
    typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : ''
  return ON.includes(word) ? true : OFF.includes(word) ? false : undefined
}

/** A positive whole number, also when it was quoted. */
export function countOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value
  return typeof number === 'number' && Number.isSafeInteger(number) && number > 0 ? number : undefined
}

/** A count, where zero turns something off. */
export function intervalOf(value: unknown): number | undefined {
  return switchOf(value) === false ? 0 : countOf(value)
}
