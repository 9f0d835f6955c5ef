import type { Host } from '#core/config'
import { countOf, textOf, valueAt } from '#shared/lib'
import type { Protocol } from '#shared/models'
import { failure, Failure } from '#shared/problems'
import { cataloguedNames } from './adapter/catalogue.ts'
import type { Endpoint } from './endpoint.ts'
import { causeOf, refusalProblem } from './errors.ts'
import { apiRoot } from './protocol.ts'
import { fetchFor, refusalIn } from './transport.ts'

export interface ListedModel {
  id: string
  window?: number
}

const LIST_SECONDS = 20
const WHOLE_LIST: Partial<Record<Protocol, string>> = { anthropic: '?limit=1000', gemini: '?pageSize=1000' }

/** Servers name the window differently. The loaded size is preferred to the model's maximum. */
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

function listedModel(model: unknown): ListedModel[] {
  const field = (name: string) => textOf(valueAt(model, [name]))
  const id = field('id') || field('slug') || field('name').replace(/^models\//, '')
  const methods = valueAt(model, ['supportedGenerationMethods'])
  const isForChat = Array.isArray(methods)
    ? methods.includes('generateContent')
    : ['', 'list'].includes(field('visibility'))
  if (!id || !isForChat) return []
  return [{ id, window: WINDOW_FIELDS.map((path) => countOf(valueAt(model, path.split('.')))).find(Boolean) }]
}

export async function fetchListing(host: Host, endpoint: Endpoint, seconds: number): Promise<ListedModel[]> {
  if (endpoint.cloud) return (await cataloguedNames(endpoint)).map((id) => ({ id }))
  const signal = AbortSignal.timeout(seconds * 1000)
  try {
    const url = `${apiRoot(endpoint)}/models${WHOLE_LIST[endpoint.protocol] ?? ''}`
    const headers = endpoint.protocol === 'anthropic' ? { 'anthropic-version': '2023-06-01' } : undefined
    const response = await fetchFor(host, endpoint)(url, { headers, signal })
    if (response.status === 404) {
      await response.body?.cancel()
      throw failure('listingMissing', { url: endpoint.baseUrl })
    }
    if (!response.ok) throw new Failure(refusalProblem(await refusalIn(response), endpoint))
    const body: unknown = await response.json()
    return [valueAt(body, ['data']) ?? valueAt(body, ['models']) ?? body].flat().flatMap(listedModel)
  } catch (error) {
    if (signal.aborted) throw failure('modelSilent', { url: endpoint.baseUrl, seconds })
    throw error instanceof Failure ? error : new Failure(refusalProblem({ body: causeOf(error) }, endpoint))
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
