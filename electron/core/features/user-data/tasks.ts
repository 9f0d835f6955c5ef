export * as fromHistory from './from-history.ts'
export * as fromSearch from './from-search.ts'
