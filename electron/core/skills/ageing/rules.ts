import { CONFIG_DEFAULTS, switchOf, type Settings } from '#core/config'
import type { CuratorRules } from '#shared/curator'
import { textOf, valueAt } from '#shared/lib'

export function curatorRules({ values }: Settings): CuratorRules {
  const defaults = CONFIG_DEFAULTS.curator
  const at = (key: keyof typeof defaults) => valueAt(values, ['curator', key])
  // As in Hermes, a value below the least falls back to the default: zero days must not archive everything.
  const number = (key: Exclude<keyof typeof defaults, 'enabled' | 'prune_builtins'>, least: number) => {
    const value = Number(textOf(at(key)) || Number.NaN)
    return Number.isFinite(value) && value >= least ? Math.min(value, 1e6) : defaults[key]
  }
  return {
    enabled: switchOf(at('enabled')) ?? defaults.enabled,
    automatic: switchOf(valueAt(values, ['talaria', 'curator', 'enabled'])) === true,
    intervalHours: number('interval_hours', 0),
    idleHours: number('min_idle_hours', 0),
    staleDays: number('stale_after_days', 1),
    archiveDays: number('archive_after_days', 1),
    pruneBundled: switchOf(at('prune_builtins')) ?? defaults.prune_builtins,
  }
}
