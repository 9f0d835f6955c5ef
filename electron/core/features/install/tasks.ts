export * as readSource from './read-source.ts'
