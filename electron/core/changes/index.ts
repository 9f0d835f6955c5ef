export { approveByName, rejectByName, setApproval } from './approvals.ts'
export type { Change, MemoryStep, QueueStep, SkillsStep } from './change.ts'
export { listAt, withMember } from './config-list.ts'
export { survey } from './curator-archive.ts'
export { approve, approveRevised, listRejections, reject, takeBack } from './decide.ts'
export { diskReader } from './disk.ts'
export {
  assertAgentMay,
  assertEnabled,
  refuseAgent,
  refuseCall,
  storeReceipt,
  writeAsAgent,
  writeAsUser,
  type AgentOutcome,
} from './gate.ts'
export { catchUp, historyDiff, listHistory, noticeSkillEdits, undo } from './history.ts'
export { listPending, listReceipts, pendingDetail } from './inbox.ts'
export { memoryOperation, operationsOf, skillOperationsOf } from './payload.ts'
export { findingsOf, plan, refusalOf } from './plan.ts'
export { fileDiff } from './preview.ts'
export { readQueue } from './queue.ts'
export { dismissFact, heldFacts, holdFacts } from './record/held.ts'
export {
  acceptedHashes,
  changesUnder,
  countChangesBefore,
  dropChangesBefore,
  removedEntries,
} from './record/history.ts'
export { noteSources } from './record/receipts.ts'
export { blob, filesOf } from './record/rows.ts'
export { reads, writes } from './record/schema.ts'
export { isEnvironment, isFollowed, isScratch } from './record/skill-stamps.ts'
export { filesWithoutCopy } from './record/skill-survey.ts'
export { trustEntry } from './record/trust.ts'
export { openRelay, RELAY_VARIABLE, relayWrite } from './relay.ts'
export { watchAllProfiles, watchOpenSkills, type Watch } from './watch/watch.ts'
