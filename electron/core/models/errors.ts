import { deepestCause, Failure, messageOf, problem, type Problem } from '#shared/problem.ts'
import { retryAfterSeconds } from '#shared/retry-after.ts'
import { oneLine, truncate } from '#shared/text.ts'
import { parseJson, textOf, valueAt } from '#shared/values.ts'
import type { Endpoint } from './endpoint.ts'

const CONTEXT_OVERFLOW =
  /context.{0,20}(length|window|size)|too many tokens|prompt is too long|maximum.{0,20}tokens/i
const ABOUT_IMAGES = /image|\bvision\b|multi-?modal/i
/** OpenRouter answers with 404, and llama.cpp with 500. */
const IMAGE_STATUSES = [400, 404, 415, 422, 500]

function detailOf(error: unknown): string {
  const body = textOf(valueAt(error, ['responseBody']))
  const parsed = parseJson(body)
  const json = parsed ?? error
  const said = [
    valueAt(json, ['error', 'message']),
    valueAt(parsed, ['message']),
    valueAt(json, ['error']),
    valueAt(json, ['detail']),
    // Plain text is the server's own account; a proxy's HTML page is not.
    parsed === undefined && !body.startsWith('<') ? body : '',
  ]
  const cause = deepestCause(error)
  return (
    said.map(textOf).find(Boolean) ??
    (textOf(valueAt(cause, ['message'])) || textOf(valueAt(cause, ['code'])) || body || messageOf(cause))
  )
}

/** Servers quote what they were sent. A stand-in key such as `x` is hidden only where it stands alone. */
function withoutSecrets(text: string, { key, headers }: Endpoint): string {
  const inHeaders = Object.entries(headers).flatMap(([name, value]) =>
    /auth|key|token|secret|cookie/i.test(name) ? [value.replace(/^(Bearer|Basic) /i, '')] : [],
  )
  return [key?.value ?? '', ...inHeaders].filter(Boolean).reduce((rest, secret) => {
    const isWord = /^\w{1,7}$/.test(secret)
    return rest.replaceAll(isWord ? new RegExp(`\\b${secret}\\b`, 'g') : secret, '[key]')
  }, text)
}

/** The seconds that a server asked us to wait: in a header, as a number or a date, or in Gemini's body. */
export function askedWait(error: unknown, now: number): number | undefined {
  const header = (name: string) => textOf(valueAt(error, ['responseHeaders', name]))
  const inBody = /"retryDelay":\s*"([\d.]+)s"/.exec(textOf(valueAt(error, ['responseBody'])))?.[1]
  const milliseconds = Number.parseFloat(header('retry-after-ms'))
  if (Number.isFinite(milliseconds)) return Math.max(0, milliseconds / 1000)
  return retryAfterSeconds(header('retry-after') || inBody, now)
}

/** Whatever a model call threw, as its cause and the next step. The key is never in it. */
export function modelProblem(error: unknown, endpoint: Endpoint, sentImages = false): Problem {
  if (error instanceof Failure) return error.problem
  const { baseUrl: url, model, key } = endpoint
  const said = withoutSecrets(detailOf(error), endpoint)
  const detail = truncate(oneLine(said), 400).replace(/\.$/, '')
  const status = Number(valueAt(error, ['statusCode']) ?? valueAt(error, ['code']))
  const facts = { url, model, detail, status }

  // Gemini and xAI answer a wrong key with 400.
  const isWrongKey = status === 400 && /API key not valid|incorrect API key/i.test(detail)
  if (status === 407) return problem('proxyFailed', facts)
  if (status === 401 || status === 403 || isWrongKey) {
    return key ? problem('keyRejected', { ...facts, name: key.name }) : problem('keyWanted', facts)
  }
  // A passing limit often points to the billing page too.
  const isSpent = /quota|billing|credit/i.test(detail) && !/rate.?limit|per min|retry in/i.test(detail)
  if (status === 402 || (status === 429 && isSpent)) return problem('outOfCredit', facts)
  if (status === 429) {
    const seconds = Math.ceil(askedWait(error, Date.now()) ?? 0)
    return seconds > 0 ? problem('rateLimitedFor', { ...facts, seconds }) : problem('rateLimited', facts)
  }
  // A model's own name may hold such a word.
  const blamesImages =
    status === 413 || (IMAGE_STATUSES.includes(status) && ABOUT_IMAGES.test(detail.replaceAll(model, '')))
  if (sentImages && blamesImages && !CONTEXT_OVERFLOW.test(detail)) return problem('imageRefused', facts)
  if (status === 404) return problem('modelNotFound', facts)
  if (CONTEXT_OVERFLOW.test(detail)) return problem('contextFull', facts)
  if (status >= 500 || status === 408) return problem('serverError', facts)
  if (status >= 400) return problem('requestRefused', facts)
  if (status >= 300) return problem('redirected', facts)
  return problem('streamBroken', { url, detail })
}

/** A request that got no answer at all. */
export function connectionProblem(error: unknown, endpoint: Endpoint): Problem {
  const detail = truncate(oneLine(withoutSecrets(detailOf(error), endpoint)), 200)
  const facts = { url: endpoint.baseUrl, detail }
  if (/certificate|ERR_CERT_/i.test(detail)) return problem('certificateUntrusted', facts)
  return problem(/\bproxy\s|_PROXY|ERR_TUNNEL/i.test(detail) ? 'proxyFailed' : 'unreachable', facts)
}
