export { decodeText, type DecodedText, type TextFormat } from './decode-text.ts'
export { DAY_MS, HOUR_MS, MINUTE_MS } from './durations.ts'
export { inert } from './inert.ts'
export { LIMITS } from './limits.ts'
export { hunksBetween, linesOf, mergeLines, mergeParts, settle, SIDES, type Side } from './line-merge.ts'
export { retryAfterSeconds } from './retry-after.ts'
export {
  codeBlock,
  compareText,
  countChars,
  estimateTokens,
  fold,
  groupDigits,
  lastLines,
  lineAt,
  lineEndOf,
  matchesQuery,
  normalizeNewlines,
  oneLine,
  percentDecoded,
  strip,
  truncate,
} from './text.ts'
export {
  amountOf,
  assertNever,
  countOf,
  intervalOf,
  isRecord,
  listOf,
  namesOf,
  parseJson,
  recordOf,
  switchOf,
  textOf,
  unfolded,
  valueAt,
  type Json,
} from './values.ts'
