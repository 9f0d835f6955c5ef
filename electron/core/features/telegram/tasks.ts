export * as store from './store.ts'
