import type { Env, Offload } from '#core/platform'
import type { Problem } from '#shared/problems'
import type { ToolFacts } from '#shared/tools'

/** Everything that the core takes from the process it runs in. */
export interface Host {
  /** The default profile's folder. */
  root: string
  /** The profile that HERMES_HOME names, if it names one. */
  namedProfile?: string
  env: Env
  userHome: string
  platform: NodeJS.Platform
  offload: Offload
  fetch: typeof fetch
  /** The proxy that the system's settings name for an address. Only the window can read those. */
  systemProxy?: (url: string) => Promise<string | undefined>
  now: () => number
  lockTimeoutMs: number
  /** The built-in tools, for the folders below them that must know what there is. */
  tools: () => Promise<readonly ToolFacts[]>
  /** The background reviews under way, which give way to a turn. */
  reviews: Set<{ sessionId: string; url: string; stop: AbortController }>
  /** The servers that named a time to wait, by profile, address, model and key. */
  rateLimits: Map<string, { until: number; cause: Problem }>
}

/** The core has no current profile: every call is given one of these. */
export interface Profile {
  id: string
  dir: string
  host: Host
}
