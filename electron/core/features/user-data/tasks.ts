export * as byteSearch from './byte-search.ts'
export * as fromDatabase from './from-database.ts'
export * as fromHistory from './from-history.ts'
export * as fromSessions from './from-sessions.ts'
