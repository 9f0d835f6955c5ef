export { deleteSessions } from './delete-sessions.ts'
export { eraseForGood, previewErase } from './erase.ts'
