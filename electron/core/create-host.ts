import { homedir } from 'node:os'
import { locateHome, type Host } from '#core/config'
import { resolveName, runInPlace, systemFetch } from '#core/platform'

export function createHost(overrides: Partial<Host> = {}): Host {
  const { env = process.env, userHome = homedir(), platform = process.platform } = overrides
  return {
    ...locateHome(env, userHome, platform),
    env,
    userHome,
    platform,
    offload: runInPlace,
    fetch: systemFetch(env),
    resolveName,
    now: () => Date.now(),
    lockTimeoutMs: 10_000,
    tools: async () => (await import('#core/tools/registry.ts')).TOOLS,
    reviews: new Set(),
    indexes: new Map(),
    rateLimits: new Map(),
    ...overrides,
  }
}
