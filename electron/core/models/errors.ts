import { Failure, messageOf, problem, type Problem } from '#shared/problem.ts'
import { oneLine, truncate } from '#shared/text.ts'
import { parseJson, textOf, valueAt } from '#shared/values.ts'
import type { Endpoint } from './endpoint.ts'

const CONTEXT_OVERFLOW =
  /context.{0,20}(length|window|size)|too many tokens|prompt is too long|maximum.{0,20}tokens/i

function deepestCause(error: unknown): unknown {
  const cause = valueAt(error, ['cause'])
  return cause ? deepestCause(cause) : error
}

function detailOf(error: unknown): string {
  const body = textOf(valueAt(error, ['responseBody']))
  const json = parseJson(body) ?? error
  const said = [valueAt(json, ['error', 'message']), valueAt(json, ['error']), valueAt(json, ['detail'])]
  const cause = deepestCause(error)
  return (
    said.map(textOf).find(Boolean) ??
    (textOf(valueAt(cause, ['message'])) || textOf(valueAt(cause, ['code'])) || body || messageOf(cause))
  )
}

/** Whatever a model call threw, as its cause and the next step. The key is never in it. */
export function modelProblem(error: unknown, { baseUrl: url, model, key }: Endpoint): Problem {
  if (error instanceof Failure) return error.problem
  const said = key ? detailOf(error).replaceAll(key.value, '[key]') : detailOf(error)
  const detail = truncate(oneLine(said), 400).replace(/\.$/, '')
  const status = Number(valueAt(error, ['statusCode']) ?? valueAt(error, ['code']))
  const facts = { url, model, detail, status }

  if (status === 401 || status === 403) {
    return key ? problem('keyRejected', { ...facts, name: key.name }) : problem('keyWanted', facts)
  }
  if (status === 402 || (status === 429 && /quota|billing|credit/i.test(detail)))
    return problem('outOfCredit', facts)
  if (status === 429) {
    const seconds = Number(valueAt(error, ['responseHeaders', 'retry-after']))
    return seconds > 0 ? problem('rateLimitedFor', { ...facts, seconds }) : problem('rateLimited', facts)
  }
  if (status === 404) return problem('modelNotFound', facts)
  if (CONTEXT_OVERFLOW.test(detail)) return problem('contextFull', facts)
  if (status >= 500) return problem('serverError', facts)
  if (status >= 400) return problem('requestRefused', facts)
  if (status >= 300) return problem('redirected', facts)
  return problem('streamBroken', { url, detail })
}

/** A request that got no answer at all. */
export function connectionProblem(error: unknown, url: string): Problem {
  return problem('unreachable', { url, detail: truncate(detailOf(error), 200) })
}
