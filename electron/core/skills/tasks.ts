export * as scanFolder from './danger/scan-folder.ts'
export * as scan from './scan.ts'
export * as ledger from './usage/ledger.ts'
