export {
  cleanEntry,
  countEntries,
  DELIMITER,
  entriesNotIn,
  fitsLimit,
  formatUsage,
  MEMORY_FILE_NAMES,
  MEMORY_KEYS,
  MEMORY_TARGETS,
  parseEntries,
  percentFull,
  serializeEntries,
  wouldSplit,
  type MemoryTarget,
} from './entries.ts'
export { MEMORY_SETTINGS } from './settings.ts'
export { proposeSplit } from './split.ts'
export { keyWords, shareFound, wordsMissing } from './wording.ts'
