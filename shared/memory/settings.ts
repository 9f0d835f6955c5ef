import { count, group, interval, text, toggle } from '#shared/setting'

/** Whether notes and skills that match a message are sent with it. */
export const OWN_MEMORY_SETTINGS = { auto_recall: toggle(true) }

export const MEMORY_SETTINGS = {
  memory: group({
    memory_enabled: toggle(true),
    user_profile_enabled: toggle(true),
    memory_char_limit: count(2200),
    user_char_limit: count(1375),
    /** Unset, the older `write_mode` decides. */
    write_approval: toggle(undefined, { shown: false }),
    write_mode: text(),
    /** Turns between background reviews. */
    nudge_interval: interval(10),
    /** Of external memory. */
    provider: text(''),
  }),
}
