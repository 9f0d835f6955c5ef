export * as hermes from './hermes.ts'
