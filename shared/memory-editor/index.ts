export { MEMORY_CALLS, type MemoryEdit } from './calls.ts'
export { CHECKS, type Answer, type Check, type CheckId, type RecordId, type Remedy } from './doctor.ts'
export type {
  Contradictions,
  Conversion,
  HeldFact,
  Hint,
  ImportedFact,
  ListedNote,
  MemoryFile,
  MemoryOverview,
  NoteList,
  RemovedEntry,
  RoomProposal,
  SkillTrial,
} from './types.ts'
