import { fallbackEntries, type Profile, type Settings } from '#core/config'
import { failure, type Problem, type ProblemCode } from '#shared/problems'
import { keyOf, keyText } from './addresses.ts'
import { overridesFor } from './choice.ts'
import { resolveEndpoint, withModelAndKey, type Endpoint } from './endpoint.ts'

/** Failures of the server. Any other is caused by the request, and would recur with a fallback. */
const FALLS_BACK: ProblemCode[] = [
  'keyRejected',
  'keyWanted',
  'accessDenied',
  'signInExpired',
  'modelNotFound',
  'outOfCredit',
  'planLimitReached',
  'rateLimited',
  'rateLimitedFor',
  'serverError',
  'unreachable',
  'streamBroken',
  'streamStalled',
  'replyEmpty',
]

export const isWorthFallback = ({ code }: Problem) => FALLS_BACK.includes(code)

/** In order. Each is resolved only when it is needed, and throws then if it cannot be used. */
export function fallbacksOf(settings: Settings): { model: string; resolve(this: void): Endpoint }[] {
  return fallbackEntries(settings.config).map(({ provider, model, baseUrl, apiKey, keyName }) => ({
    model,
    resolve() {
      const endpoint = resolveEndpoint(
        settings,
        overridesFor(settings, { provider, model, address: baseUrl }),
      )
      const own = keyText(apiKey)
        ? { name: 'fallback_providers', value: apiKey }
        : keyOf({ keyNames: [keyName] }, settings.env)
      // Another key would bill another account.
      if (!own && (keyName || apiKey))
        throw failure('keyMissing', { provider: endpoint.provider.name, name: keyName || apiKey })
      return withModelAndKey({ ...endpoint, key: own ?? endpoint.key })
    },
  }))
}

const limitKey = ({ dir }: Profile, { baseUrl, model, key }: Endpoint) =>
  `${dir} ${baseUrl} ${model} ${key?.name}`

/** A rate-limited server is skipped until its Retry-After time, as long as there is a fallback. */
export function noteRateLimit(profile: Profile, endpoint: Endpoint, cause: Problem): void {
  if (cause.code !== 'rateLimitedFor') return
  const { host } = profile
  const until = host.now() + Number(cause.params.seconds) * 1000
  host.rateLimits.set(limitKey(profile, endpoint), { until, cause })
}

export function activeRateLimit(profile: Profile, endpoint: Endpoint): Problem | undefined {
  const limit = profile.host.rateLimits.get(limitKey(profile, endpoint))
  return limit && profile.host.now() < limit.until ? limit.cause : undefined
}
