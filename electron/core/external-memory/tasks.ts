export * as health from './health.ts'
export * as outbox from './outbox.ts'
