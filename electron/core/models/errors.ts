// What a server's refusal means, as a cause and a next step. The key is never in it.
import { KEY_SHAPES } from '#core/config'
import { oneLine, parseJson, retryAfterSeconds, textOf, truncate, valueAt } from '#shared/lib'
import { deepestCause, messageOf, problem, type Problem } from '#shared/problems'
import { isOverflow } from './adapter/overflow.ts'
import { isCloud } from './cloud.ts'
import type { Endpoint } from './endpoint.ts'

/** Without a status, it came in the middle of a stream. */
export interface Refusal {
  status?: number
  headers?: Record<string, string>
  body: string
}

const ABOUT_IMAGES = /image|\bvision\b|multi-?modal/i
/** OpenRouter answers with 404, and llama.cpp with 500. */
const IMAGE_STATUSES = [400, 404, 415, 422, 500]
const ABOUT_THE_KEY = /\b(api.?key|token|credentials?|unauthori[sz]ed|authenticat\w+)\b/i

function saidIn(body: string): string {
  const [json] = [parseJson(body)].flat()
  const at = (path: string) => textOf(valueAt(json, path.split('.')))
  // OpenRouter's own message says only that the provider behind it failed.
  const passedOn = at('error.metadata.raw')
  if (passedOn) return [at('error.metadata.provider_name'), saidIn(passedOn)].filter(Boolean).join(': ')
  // Plain text is the server's own account; of a proxy's HTML page, only the title is.
  const plain = body.startsWith('<') ? (/<title>([^<]*)/i.exec(body)?.[1] ?? 'a web page') : body
  return ['error.message', 'message', 'error', 'detail', 'error.code'].map(at).find(Boolean) ?? plain
}

/** Redacts keys that a server echoes. A short placeholder key such as `x` is matched only as a whole word. */
function withoutSecrets(text: string, { key, headers }: Endpoint): string {
  const inHeaders = Object.entries(headers).flatMap(([name, value]) =>
    /auth|key|token|secret|cookie/i.test(name) ? [value.replace(/^(Bearer|Basic) /i, '')] : [],
  )
  const secrets = [key?.value ?? '', ...inHeaders]
    .filter(Boolean)
    .map((secret) => (/^\w{1,7}$/.test(secret) ? new RegExp(`\\b${secret}\\b`, 'g') : secret))
  return [...secrets, ...KEY_SHAPES].reduce<string>((rest, secret) => rest.replaceAll(secret, '[key]'), text)
}

/** The seconds that a server asked us to wait: in a header, as a number or a date, or in Gemini's body. */
export function askedWait({ headers = {}, body }: Refusal, now: number): number | undefined {
  const milliseconds = Number.parseFloat(headers['retry-after-ms'] ?? '')
  if (Number.isFinite(milliseconds)) return Math.max(0, milliseconds / 1000)
  return retryAfterSeconds(headers['retry-after'] || /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1], now)
}

type Facts = { url: string; model: string; detail: string; status: number }

/** Trouble with the account, and not with this request. */
function accountProblem(facts: Facts, body: string, { key, provider }: Endpoint): Problem | undefined {
  const { status, detail } = facts
  if (/subscription_sharing_\w*usage_limit/.test(body)) return problem('planLimitReached', facts)
  // Temporary rate limits often mention billing too.
  const isSpent = /quota|billing|credit/i.test(detail) && !/rate.?limit|per min|retry in/i.test(detail)
  const isLow = /credit|insufficient.(balance|funds|quota)/i.test(detail)
  if (status === 402 || (status === 429 && isSpent) || ([400, 403].includes(status) && isLow))
    return problem('outOfCredit', facts)

  // Gemini and xAI answer a wrong key with 400.
  const isWrongKey =
    status === 401 ||
    (status === 400 && /API key not valid|incorrect API key/i.test(detail)) ||
    (status === 403 && ABOUT_THE_KEY.test(detail) && !/region|country|territory|location/i.test(detail))
  if (!isWrongKey) return status === 403 ? problem('accessDenied', facts) : undefined
  if (key?.signIns)
    return problem('signInExpired', { provider: key.name, id: key.name.toLowerCase(), detail })
  if (key) return problem('keyRejected', { ...facts, name: key.name })
  return isCloud(provider)
    ? problem('cloudCredentials', { provider: provider.name, detail })
    : problem('keyWanted', facts)
}

export function refusalProblem(refusal: Refusal, endpoint: Endpoint, sentImages = false): Problem {
  const { baseUrl: url, model } = endpoint
  const { body } = refusal
  const detail = truncate(oneLine(withoutSecrets(saidIn(body), endpoint)), 400).replace(/\.$/, '')
  const status = refusal.status ?? Number(valueAt(parseJson(body), ['error', 'code']))
  const facts = { url, model, detail, status }

  if (status === 407) return problem('proxyFailed', facts)
  const ofAccount = accountProblem(facts, body, endpoint)
  if (ofAccount) return ofAccount
  if (status === 429) {
    const seconds = Math.ceil(askedWait(refusal, Date.now()) ?? 0)
    return seconds > 0 ? problem('rateLimitedFor', { ...facts, seconds }) : problem('rateLimited', facts)
  }
  // A model's own name may hold such a word.
  const namesImages = IMAGE_STATUSES.includes(status) && ABOUT_IMAGES.test(detail.replaceAll(model, ''))
  const blamesImages = status === 413 ? !/token/i.test(detail) : namesImages && !isOverflow(body)
  if (sentImages && blamesImages) return problem('imageRefused', facts)
  if (status === 404) return problem('modelNotFound', facts)
  if (status === 413 || isOverflow(body)) return problem('contextFull', facts)
  if (status >= 500 || status === 408) return problem('serverError', facts)
  if (status >= 400) return problem('requestRefused', facts)
  if (status >= 300) return problem('redirected', facts)
  if (endpoint.cloud && /credential|project|ENOENT/i.test(detail))
    return problem('cloudCredentials', { provider: endpoint.provider.name, detail })
  return problem('streamBroken', { url, detail })
}

export function causeOf(error: unknown): string {
  const cause = deepestCause(error)
  return textOf(valueAt(cause, ['message'])) || textOf(valueAt(cause, ['code'])) || messageOf(cause)
}

/** A request that got no answer at all. */
export function connectionProblem(error: unknown, endpoint: Endpoint): Problem {
  const detail = truncate(oneLine(withoutSecrets(causeOf(error), endpoint)), 200)
  const facts = { url: endpoint.baseUrl, detail }
  if (/certificate|ERR_CERT_/i.test(detail)) return problem('certificateUntrusted', facts)
  return problem(/\bproxy\s|_PROXY|ERR_TUNNEL/i.test(detail) ? 'proxyFailed' : 'unreachable', facts)
}
