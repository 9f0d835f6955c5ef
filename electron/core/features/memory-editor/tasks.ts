export * as hintRules from './hint-rules.ts'
