export { InFlight, serialQueue, untilAborted } from './async.ts'
export { expandPath, type Env } from './env.ts'
export { FileCache } from './files/cache.ts'
export {
  cannotRead,
  cannotWrite,
  collectIn,
  errorCode,
  ifAbsent,
  ignoreMissing,
  isMissing,
  onProblem,
  readFailure,
  writeFailure,
} from './files/errors.ts'
export { fileMatcher, globMatcher } from './files/glob.ts'
export { withFileLocks } from './files/lock.ts'
export { checkSize, entriesIn, exists, readBytes, readBytesSync, readText, sameBytes } from './files/read.ts'
export { ripgrep } from './files/ripgrep.ts'
export {
  existingPaths,
  isInside,
  isLink,
  readState,
  realOrSame,
  resolveLinks,
  sameState,
  stateOf,
  type FileState,
} from './files/state.ts'
export { sweepTemporaries, temporaryBeside } from './files/temporaries.ts'
export { EDIT_LIMIT, READ_LIMIT, readTextFile, readUserFile, replaceUserFile } from './files/text-file.ts'
export { foldersFromGitRoot, relativeIfInside, slashed } from './files/paths.ts'
export { watchFolders, type Watcher, type WatchEvents } from './files/watch-folders.ts'
export { moveFile, removeFile, removeTemporaries, renameWithRetry, writeAtomically } from './files/write.ts'
export { readForeignDatabase } from './foreign-database.ts'
export { sha256 } from './hash.ts'
export { appendToLog, logPath, startLog } from './log.ts'
export {
  installFetchClasses,
  isLoopback,
  isNearby,
  plainHttpUrl,
  proxyFor,
  readCapped,
  resolveName,
  systemFetch,
  urlOf,
} from './network.ts'
export { parseFields } from './parse-fields.ts'
export { pause } from './pause.ts'
export { isAlive } from './process-alive.ts'
export { GRACE_MS, ProcessTree } from './process-tree.ts'
export { runProcess, type ProcessOptions, type ProcessResult } from './process.ts'
export {
  all,
  each,
  execute,
  insert,
  one,
  pluck,
  pluckJson,
  tuples,
  withDatabase,
  type Database,
  type Migrations,
} from './sqlite.ts'
export { defineTask, runInPlace, type Offload, type Task } from './task.ts'
export { CODE_PAGES, decodeAnyText } from './text/any-text.ts'
export { CappedText } from './text/capped-text.ts'
export { parseDotenv, setDotenv, unsetDotenv } from './text/dotenv.ts'
export { decodeOrFail, encodeText, PLAIN_UTF8 } from './text/encoding.ts'
export { withText } from './text/line-ends.ts'
export { patchText } from './text/patch.ts'
export { compactStamp, hermesTime, latest, parseTime } from './time.ts'
export { userFolder } from './user-folders.ts'
export { setYaml, unsetYaml, withValue } from './yaml/edit.ts'
export { offsetOf, parseAsTyped } from './yaml/places.ts'
export { printBlock, printInline } from './yaml/print.ts'
export { parseYaml, YamlError } from './yaml/read.ts'
