import { amount, count, group, names, text, toggle } from '#shared/setting'

/** The keys that name a model other than the session's. */
export const OTHER_MODEL = { provider: text(), model: text(), base_url: text(), api_key: text() }

export const TOOL_SETTINGS = {
  web: group({ backend: text(), search_backend: text(), extract_char_limit: count(15_000) }),
  security: group({
    allow_private_urls: toggle(false),
    website_blocklist: group({ enabled: toggle(false), domains: names(), shared_files: names() }),
  }),
  delegation: group({
    ...OTHER_MODEL,
    max_iterations: count(50),
    max_concurrent_children: count(3),
    max_summary_chars: count(24_000),
    /** Zero is no limit. */
    child_timeout_seconds: amount(0),
    inherit_mcp_toolsets: toggle(true),
  }),
}
