export { SEARCH_CALLS } from './calls.ts'
export {
  EXPORT_FORMATS,
  MAX_QUERY_CHARS,
  MAX_TITLE_CHARS,
  ORIGINS,
  type ExportFormat,
  type Found,
  type FoundSession,
  type Hit,
  type Marked,
  type Origin,
  type Passage,
  type PassageLine,
  type Span,
} from './types.ts'
