import { namesOf } from '#shared/lib'
import { count, group, limit, setting, text, toggle } from '#shared/setting'

export const SCHEDULE_SETTINGS = {
  timezone: text(''),
  cron: group({
    output_retention: limit(50),
    max_parallel_jobs: count(4),
    provider: text(),
  }),
  platform_toolsets: group({ cron: setting(namesOf) }),
}

export const OWN_SCHEDULE_SETTINGS = {
  cron: group({ enabled: toggle(undefined, { shown: false }), timeout: count(1800) }),
}
