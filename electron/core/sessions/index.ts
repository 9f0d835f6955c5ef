export { exportName, exportText, EXTENSIONS, transcriptJson } from './export.ts'
export type { Dialogue, HeldSession } from './held-session.ts'
export { newSessionId } from './id.ts'
export { assertFree, holdSession, isAnyHeld, isHeld } from './lease.ts'
export { isUsersOwn, partsOf, withParts } from './message-parts.ts'
export { isSent, isSummary, liveMessages, modelHistory, tokensOf } from './model-history.ts'
export { packedHolding } from './pieces.ts'
export { deleteRows } from './remove.ts'
export { listReviews, openReview, saveReview } from './reviews.ts'
export { reads, writes } from './schema.ts'
export { purgeIndex, reindexMessage } from './search-index.ts'
export { fingerprintOf } from './search/erased.ts'
export { foldText } from './search/fold.ts'
export { hermesTranscript } from './search/hermes.ts'
export { readableText, SEARCHED_CHARS } from './search/message-text.ts'
export { dropTermIndex, unindexSessions } from './search/near.ts'
export { listErased } from './search/own.ts'
export { parseQuery, termsOf } from './search/query.ts'
export { readPassage, readTranscript } from './search/read.ts'
export { searchSessions, type SearchRequest } from './search/search.ts'
export {
  amendMessage,
  appendMessage,
  chooseModel,
  copyMessages,
  getSession,
  insertSession,
  listMessages,
  listNotes,
  messagesIn,
  renameSession,
  titleWithout,
} from './store.ts'
export { listSessions, sessionsIn } from './summaries.ts'
export { readPage, readTail } from './tail.ts'
export { listTyped } from './typed.ts'
export { addVersion, listVersions, outlasts, restoreVersion } from './versions.ts'
export { workingHistory } from './working-history.ts'
