import { amountOf } from '#shared/lib'
import { amount, group, setting, toggle } from '#shared/setting'

// As in Hermes, less than a day falls back to the default: zero must not archive everything.
const days = (fallback: number) =>
  setting((written) => (Number(amountOf(written)) >= 1 ? amountOf(written) : undefined), fallback, {
    wants: 'configWantsCount',
  })

export const CURATOR_SETTINGS = {
  curator: group({
    enabled: toggle(true),
    interval_hours: amount(168),
    min_idle_hours: amount(2),
    stale_after_days: days(14),
    archive_after_days: days(30),
    prune_builtins: toggle(false),
  }),
}

export const OWN_CURATOR_SETTINGS = { curator: group({ enabled: toggle(false) }) }
