export * as record from './record.ts'
