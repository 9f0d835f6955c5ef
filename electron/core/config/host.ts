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
  /** The addresses of a host's name. */
  resolveName: (name: string) => Promise<string[]>
  /** The window starts no MCP server that the user has not agreed to, whatever config.yaml says. */
  isWindow?: boolean
  now: () => number
  lockTimeoutMs: number
  /** The built-in tools, for the layers that cannot import the registry. */
  tools: () => Promise<readonly ToolFacts[]>
  /** The running background reviews, which a new turn may stop. */
  reviews: Set<{ sessionId: string; url: string; stop: AbortController }>
  /** Search indexes of notes and skills, by profile, each with a stamp of what it was made from. */
  indexes: Map<string, { stamp: string; index: unknown }>
  /** Rate limits with a Retry-After time, by profile, address, model and key. */
  rateLimits: Map<string, { until: number; cause: Problem }>
}

/** The core has no current profile: every call is given one of these. */
export interface Profile {
  id: string
  dir: string
  host: Host
}
