export { factsIn } from './import-text.ts'
export { mergeEntries } from './merge.ts'
export { checkNote, noteFileNames, notePlace, planNotes, readNotes, type NotesOnDisk } from './note-files.ts'
export {
  appliesIn,
  folderPath,
  noteId,
  noteIndex,
  noteOf,
  noteOperations,
  notesLikeAdded,
  storedFolder,
  type Note,
} from './notes.ts'
export { applyOperations, excerpt, type MemoryOperation } from './operations.ts'
export { memoryEdit, planEntries } from './plan.ts'
export {
  currentMemoryFiles,
  entriesOf,
  memoryLockPath,
  memoryOptions,
  readMemory,
  readMemoryFiles,
  type MemoryOnDisk,
} from './read.ts'
export { hiddenCharacter, PATTERNS, scanText } from './scan.ts'
export { blockingFindings, showableEntries } from './screen.ts'
