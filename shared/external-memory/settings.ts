import { z } from 'zod'
import { count, group, interval, section, text, toggle } from '#shared/setting'

export const EXTERNAL_MEMORY_SETTINGS = { honcho: group({ base_url: text() }) }

export const OWN_EXTERNAL_MEMORY_SETTINGS = {
  recall: group({
    enabled: toggle(false),
    wait_ms: count(2000),
    exit_wait_ms: interval(5000),
    /** The id of the destination that the user has agreed to. */
    agreed_to: text(),
    /** The identity that consent was given for. Consent recorded without one holds for any. */
    agreed_as: text(),
    /** By provider, a fingerprint of the key and the address that the key belongs to. */
    stored_for: section(z.record(z.string(), text())),
  }),
}
