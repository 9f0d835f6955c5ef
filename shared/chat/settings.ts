import { amountOf } from '#shared/lib'
import { count, group, like, setting, text, toggle } from '#shared/setting'

const shareOf = (written: unknown) => [amountOf(written) ?? 0].find((share) => share > 0 && share <= 1)

export const CHAT_SETTINGS = {
  compression: group({
    enabled: toggle(true),
    /** The share of the window at which a session is compressed. */
    threshold: setting(shareOf, 0.75, { shown: undefined, ...like('0.75') }),
    threshold_tokens: count(256_000),
  }),
  auxiliary: group({
    compression: group({ provider: text(), model: text(), base_url: text(), api_key: text() }),
  }),
  context_file_max_chars: count(undefined, like('20000')),
}

export const OWN_CHAT_SETTINGS = { max_turns: count(60) }
