import { homedir } from 'node:os'
import { runInPlace, systemFetch, type Env, type Offload } from '#core/platform'
import { locateHome } from './locate.ts'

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
}

/** The core has no current profile: every call is given one of these. */
export interface Profile {
  id: string
  dir: string
  host: Host
}

export function createHost(overrides: Partial<Host> = {}): Host {
  const { env = process.env, userHome = homedir(), platform = process.platform } = overrides
  return {
    ...locateHome(env, userHome, platform),
    env,
    userHome,
    platform,
    offload: runInPlace,
    fetch: systemFetch(env),
    now: () => Date.now(),
    lockTimeoutMs: 10_000,
    ...overrides,
  }
}
