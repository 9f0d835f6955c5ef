/** By Hermes's names, in the order in which one is picked. Any of its variables sets a service up. */
export const SEARCH_SERVICES = [
  { id: 'tavily', name: 'Tavily', variables: ['TAVILY_API_KEY'] },
  { id: 'exa', name: 'Exa', variables: ['EXA_API_KEY'] },
  { id: 'firecrawl', name: 'Firecrawl', variables: ['FIRECRAWL_API_KEY', 'FIRECRAWL_API_URL'] },
  { id: 'searxng', name: 'SearXNG', variables: ['SEARXNG_URL'] },
  { id: 'brave-free', name: 'Brave', variables: ['BRAVE_SEARCH_API_KEY'] },
] as const

export type SearchServiceId = (typeof SEARCH_SERVICES)[number]['id']
