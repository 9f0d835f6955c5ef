export { CHANGES_CALLS } from './calls.ts'
export { diffRows, foldRows, markWords, withoutHunks, type DiffRow, type Mark } from './diff.ts'
export { outcomeKey } from './receipt-outcome.ts'
export {
  isObsolete,
  pendingKey,
  sourcesNote,
  SUBSYSTEMS,
  type Actor,
  type Cause,
  type CheckMark,
  type FileDiff,
  type Finding,
  type HistoryEntry,
  type Inbox,
  type PendingDetail,
  type PendingItem,
  type PendingRef,
  type Preview,
  type Receipt,
  type ReceiptStatus,
  type Rejection,
  type Saved,
  type Subsystem,
  type Usage,
} from './types.ts'
export { unifiedDiff } from './unified-diff.ts'
