export {
  cleanEntry,
  countEntries,
  DELIMITER,
  entriesNotIn,
  fitsLimit,
  formatUsage,
  MEMORY_FILE_NAMES,
  MEMORY_TARGETS,
  parseEntries,
  percentFull,
  serializeEntries,
  wouldSplit,
  type MemoryTarget,
} from './entries.ts'
export { proposeSplit } from './split.ts'
