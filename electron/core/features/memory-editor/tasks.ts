export * as hintRules from './hint-rules.ts'
export * as notes from './notes.ts'
