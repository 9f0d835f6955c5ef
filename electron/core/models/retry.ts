import { isNearby } from '#core/platform'
import { textOf } from '#shared/lib'
import type { Problem, ProblemCode } from '#shared/problems'
import type { Endpoint } from './endpoint.ts'

const PASSING: ProblemCode[] = ['rateLimited', 'rateLimitedFor', 'serverError', 'streamBroken', 'unreachable']

/** For a longer wait the request fails, so that the user can choose another model. */
const LONGEST_WAIT_SECONDS = 60

/** The seconds to wait after this attempt, or undefined if another is of no use. */
export function retryWait(
  endpoint: Endpoint,
  { code, params }: Problem,
  attempt: number,
  asked?: number,
): number | undefined {
  if (attempt >= endpoint.attempts || !PASSING.includes(code)) return undefined
  if (code === 'unreachable') {
    const detail = textOf(params.detail)
    const isNotRunning = detail.includes('REFUSED') && isNearby(endpoint.baseUrl)
    if (isNotRunning || /ENOTFOUND|NAME_NOT_RESOLVED|SSL|bad port|UNSAFE_PORT/.test(detail)) return undefined
  }
  if (asked !== undefined) return asked <= LONGEST_WAIT_SECONDS ? asked : undefined
  // The jitter keeps sessions that failed together from coming back together.
  return Math.min(2 ** (attempt - 1), LONGEST_WAIT_SECONDS) * (1 - Math.random() / 4)
}
