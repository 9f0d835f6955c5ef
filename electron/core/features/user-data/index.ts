export { deleteSessions, eraseForGood, previewErase } from './erase.ts'
export { storeOf, STORES, type Store } from './register.ts'
