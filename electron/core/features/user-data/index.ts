export { deleteSessions, eraseForGood, findText } from './erase.ts'
export { storeOf, STORES, type Store } from './register.ts'
