export * as patterns from './patterns.ts'
export * as record from './record.ts'
