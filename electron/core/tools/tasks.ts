export * as stamps from './folder-changes/stamps.ts'
