// The search services, each with the request and the answer that its API documents.
import type { Settings } from '#core/config'
import { textOf } from '#shared/lib'
import { SEARCH_SERVICES, type SearchServiceId } from '#shared/tools'

export interface SearchService {
  request(query: string, limit: number, variable: (name: string) => string): [url: string, init: RequestInit]
  /** Where the answer has its list, and the field of a hit that describes it. */
  hits: string[]
  about: string
}

const joined = (base: string, path: string) => base.replace(/\/+$/, '') + path
const bearer = (key: string): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {})
const post = (headers: Record<string, string>, body: object): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', ...headers },
  body: JSON.stringify(body),
})

export const SERVICES: Record<SearchServiceId, SearchService> = {
  tavily: {
    request: (query, limit, variable) => [
      joined(variable('TAVILY_BASE_URL') || 'https://api.tavily.com', '/search'),
      post(bearer(variable('TAVILY_API_KEY')), { query, max_results: Math.min(limit, 20) }),
    ],
    hits: ['results'],
    about: 'content',
  },
  exa: {
    request: (query, numResults, variable) => [
      'https://api.exa.ai/search',
      post({ 'x-api-key': variable('EXA_API_KEY') }, { query, numResults, contents: { highlights: true } }),
    ],
    hits: ['results'],
    about: 'highlights',
  },
  firecrawl: {
    request: (query, limit, variable) => [
      joined(variable('FIRECRAWL_API_URL') || 'https://api.firecrawl.dev', '/v2/search'),
      post(bearer(variable('FIRECRAWL_API_KEY')), { query, limit }),
    ],
    hits: ['data', 'web'],
    about: 'description',
  },
  searxng: {
    request: (q, _, variable) => [
      joined(variable('SEARXNG_URL'), `/search?${new URLSearchParams({ q, format: 'json' }).toString()}`),
      {},
    ],
    hits: ['results'],
    about: 'content',
  },
  'brave-free': {
    request: (q, limit, variable) => [
      `https://api.search.brave.com/res/v1/web/search?${new URLSearchParams({ q, count: String(Math.min(limit, 20)) }).toString()}`,
      { headers: { accept: 'application/json', 'x-subscription-token': variable('BRAVE_SEARCH_API_KEY') } },
    ],
    hits: ['web', 'results'],
    about: 'description',
  },
}

export const chosenService = ({ config: { web } }: Settings) =>
  (web.search_backend || web.backend).toLowerCase().replace(/^brave$/, 'brave-free')

/** The one that config.yaml names, or else the first that is set up. A query never goes to another than was named. */
export function searchServiceOf(settings: Settings) {
  const chosen = chosenService(settings)
  return SEARCH_SERVICES.find(
    ({ id, variables }) => (!chosen || id === chosen) && variables.some((name) => textOf(settings.env[name])),
  )
}
