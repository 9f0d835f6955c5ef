// Failures as OpenAI's clients read them.
import type { ContentfulStatusCode as Status } from 'hono/utils/http-status'
import { explain, Failure, problemOf, type Problem, type ProblemCode } from '#shared/problems'

interface Details {
  /** The field of the request that is at fault. */
  param?: string
  /** Set only when nothing was stored or run, so that the call can safely be retried. */
  retrySeconds?: number
  /** What the turn did before it failed. */
  talaria?: object
}

const TYPES: Record<number, string> = {
  401: 'authentication_error',
  403: 'permission_error',
  429: 'rate_limit_error',
}

/** Where OpenAI has a code that clients act on. */
const CODES: Partial<Record<ProblemCode, string>> = {
  apiUnauthorized: 'invalid_api_key',
  apiBusy: 'rate_limit_exceeded',
  rateLimited: 'rate_limit_exceeded',
  rateLimitedFor: 'rate_limit_exceeded',
  contextFull: 'context_length_exceeded',
  messageTooLarge: 'context_length_exceeded',
  apiModelUnknown: 'model_not_found',
}

export class ApiError extends Failure {
  readonly status: Status
  readonly details: Details

  constructor(status: Status, cause: Problem, details: Details = {}) {
    super(cause)
    this.status = status
    this.details = details
  }

  get body() {
    const { status, problem, details } = this
    return {
      error: {
        message: explain(problem),
        type: TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'server_error'),
        param: details.param ?? null,
        code:
          CODES[problem.code] ??
          problem.code
            .replace(/^api/, '')
            .replace(/\B[A-Z]/g, '_$&')
            .toLowerCase(),
        talaria: details.talaria,
      },
    }
  }

  /** The official clients repeat a 408, 409, 429 or 5xx unless they are told not to. */
  get headers(): Record<string, string> {
    const { retrySeconds } = this.details
    return {
      'x-should-retry': String(retrySeconds !== undefined),
      ...(retrySeconds !== undefined && { 'Retry-After': String(retrySeconds) }),
      ...(this.status === 401 && { 'WWW-Authenticate': 'Bearer' }),
    }
  }
}

/** For whatever was thrown before the message was stored. */
export function refusalOf(error: unknown): ApiError {
  if (error instanceof ApiError) return error
  const cause = problemOf(error)
  if (cause.code === 'sessionBusy') return new ApiError(409, cause, { retrySeconds: 2 })
  if (cause.code === 'lockTimeout') return new ApiError(503, cause, { retrySeconds: 2 })
  const isCallers = cause.code === 'messageEmpty' || cause.code.startsWith('skill')
  return isCallers ? new ApiError(400, cause, { param: 'messages' }) : new ApiError(500, cause)
}

/** The provider's own status is not passed on: its 401 would read as a wrong key for this server. */
export function statusOfFailed({ code }: Problem, isProviders: boolean): Status {
  if (CODES[code] === 'context_length_exceeded') return 400
  if (CODES[code] === 'rate_limit_exceeded') return 429
  return isProviders || code === 'replyEmpty' ? 502 : 500
}
