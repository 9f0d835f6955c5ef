export * as results from './results.ts'
