import type { Settings } from '#core/config'
import type { CuratorRules } from '#shared/curator'

/** A larger value would overflow a date. */
const capped = (value: number) => Math.min(value, 1e6)

export function curatorRules({ config: { curator, talaria } }: Settings): CuratorRules {
  return {
    enabled: curator.enabled,
    automatic: talaria.curator.enabled,
    intervalHours: capped(curator.interval_hours),
    idleHours: capped(curator.min_idle_hours),
    staleDays: capped(curator.stale_after_days),
    archiveDays: capped(curator.archive_after_days),
    pruneBundled: curator.prune_builtins,
  }
}
