import { failure, Failure } from '#shared/problem.ts'
import { textOf, valueAt } from '#shared/values.ts'
import { countOf } from '../home/config-defaults.ts'
import type { Host } from '../home/host.ts'
import type { Endpoint } from './endpoint.ts'
import { modelProblem } from './errors.ts'
import { apiRoot, fetchFor, takesBearer } from './transport.ts'

export interface ListedModel {
  id: string
  window?: number
}

const LIST_SECONDS = 20
const WHOLE_LIST = { openai: '', anthropic: '?limit=1000', gemini: '?pageSize=1000', builtin: '' }

/** Each server has its own name for it. What is loaded comes before what the model could take. */
const WINDOW_FIELDS = [
  'meta.n_ctx',
  'loaded_context_length',
  'max_model_len',
  'context_length',
  'context_window',
  'max_input_tokens',
  'inputTokenLimit',
  'max_context_length',
]

function headersFor(endpoint: Endpoint): Headers {
  const { key, protocol } = endpoint
  const headers = new Headers(endpoint.headers)
  if (protocol === 'anthropic') headers.set('anthropic-version', '2023-06-01')
  if (!key) return headers
  if (protocol === 'gemini') headers.set('x-goog-api-key', key.value)
  else if (protocol === 'anthropic' && !takesBearer(endpoint)) headers.set('x-api-key', key.value)
  else headers.set('authorization', `Bearer ${key.value}`)
  return headers
}

function listedModel(model: unknown): ListedModel[] {
  const id = textOf(valueAt(model, ['id'])) || textOf(valueAt(model, ['name'])).replace(/^models\//, '')
  const methods = valueAt(model, ['supportedGenerationMethods'])
  if (!id || (Array.isArray(methods) && !methods.includes('generateContent'))) return []
  return [
    { id, window: WINDOW_FIELDS.map((field) => countOf(valueAt(model, field.split('.')))).find(Boolean) },
  ]
}

export async function fetchListing(host: Host, endpoint: Endpoint, seconds: number): Promise<ListedModel[]> {
  const signal = AbortSignal.timeout(seconds * 1000)
  try {
    const url = `${apiRoot(endpoint)}/models${WHOLE_LIST[endpoint.protocol]}`
    const response = await fetchFor(host, endpoint)(url, { headers: headersFor(endpoint), signal })
    if (response.status === 404) {
      await response.body?.cancel()
      throw failure('listingMissing', { url: endpoint.baseUrl })
    }
    if (!response.ok) {
      throw Object.assign(new Error(response.statusText), {
        statusCode: response.status,
        responseBody: await response.text(),
      })
    }
    const body: unknown = await response.json()
    return [valueAt(body, ['data']) ?? valueAt(body, ['models']) ?? body].flat().flatMap(listedModel)
  } catch (error) {
    if (signal.aborted) throw failure('modelSilent', { url: endpoint.baseUrl, seconds })
    throw new Failure(modelProblem(error, endpoint))
  }
}

/** What the server lists, and what its entry in config.yaml names. */
export async function modelNames(host: Host, endpoint: Endpoint, seconds = LIST_SECONDS): Promise<string[]> {
  const { models: named = [], discoversModels = true } = endpoint.server ?? {}
  const listed = discoversModels
    ? await fetchListing(host, endpoint, seconds).catch((error: unknown) => {
        if (named.length > 0 && error instanceof Failure && error.problem.code === 'listingMissing') return []
        throw error
      })
    : []
  return [...new Set([...named, ...listed.map(({ id }) => id)])].toSorted()
}
