import { z } from 'zod'
import { amountOf, namesOf, switchOf, textOf } from '#shared/lib'
import { asWritten, count, group, like, limit, names, section, setting, text, toggle } from '#shared/setting'

/** Ids as a list, or in one text with commas between them. */
export const idsOf = (value: unknown) =>
  namesOf(value)
    .flatMap((item) => item.split(/[\s,]+/))
    .filter(Boolean)

// An explicit empty list overrides the lists of lower priority.
const idList = () =>
  z
    .unknown()
    .optional()
    .transform((written) => (written === undefined || written === null ? undefined : idsOf(written)))

/** These have no defaults, because the first config location that sets a key wins. */
const TELEGRAM_KEYS = {
  allow_from: idList(),
  group_allow_from: idList(),
  group_allowed_chats: idList(),
  allowed_chats: idList(),
  allowed_topics: idList(),
  ignored_threads: idList(),
  free_response_chats: idList(),
  require_mention: toggle(),
  base_url: asWritten(),
  base_file_url: asWritten(),
  proxy_url: setting(textOf),
}
export type TelegramKeys = z.output<z.ZodObject<typeof TELEGRAM_KEYS>>

const telegram = group({ ...TELEGRAM_KEYS, extra: group(TELEGRAM_KEYS) })
const sessionReset = section(z.object({ mode: text(), idle_minutes: count() }))

export const GATEWAY_SETTINGS = {
  telegram,
  platforms: group({ telegram }),
  require_mention: toggle(),
  session_reset: sessionReset.nullish(),
  gateway: group({
    api_server: group({ max_concurrent_runs: limit(10) }),
    platforms: group({ telegram }),
    session_reset: sessionReset.nullish(),
  }),
}

const SERVICE = {
  /** When unset, the window does not run the service, but `talaria gateway` does if it is set up. */
  enabled: toggle(undefined, { shown: false }),
  /** Whether it has the terminal, the file tools and the web. */
  tools: toggle(false),
  /** Whether it has the profile's MCP servers. */
  mcp: toggle(false),
}

const minutesOf = (written: unknown) => (switchOf(written) === false ? 0 : amountOf(written))

export const OWN_GATEWAY_SETTINGS = {
  telegram: group({
    ...SERVICE,
    /** Unset, Hermes's `session_reset` decides. */
    idle_reset_minutes: setting(minutesOf, undefined, { shown: 0, wants: 'configWantsCount', ...like('60') }),
    api_root: setting((written) => written, undefined, { shown: '' }),
  }),
  api: group({ ...SERVICE, hosts: names([]) }),
}
