export {
  cleanEntry,
  countEntries,
  DELIMITER,
  entriesNotIn,
  ENTRY_TARGETS,
  fitsLimit,
  formatUsage,
  MEMORY_FILE_NAMES,
  MEMORY_KEYS,
  MEMORY_TARGETS,
  parseEntries,
  percentFull,
  serializeEntries,
  TARGET_NAMES,
  targetLabelled,
  wouldSplit,
  type EntryTarget,
  type MemoryTarget,
} from './entries.ts'
export { MAX_NOTE_CHARS, noteEntry, parseNote, type NoteText } from './notes.ts'
export { MEMORY_SETTINGS, OWN_MEMORY_SETTINGS } from './settings.ts'
export { proposeSplit } from './split.ts'
export { keyWords, shareFound, wordsMissing } from './wording.ts'
