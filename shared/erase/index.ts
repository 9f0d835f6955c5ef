export { ERASED, Needle } from './needle.ts'
export { redactValue } from './redact-value.ts'
export type { EraseReport, Holder } from './types.ts'
