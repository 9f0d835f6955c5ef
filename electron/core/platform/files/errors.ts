import { textOf, valueAt } from '#shared/lib'
import {
  Failure,
  failure,
  logFault,
  messageOf,
  problemOf,
  type Problem,
  type ProblemCode,
} from '#shared/problems'

export function errorCode(error: unknown): string {
  return textOf(valueAt(error, ['code']))
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT'
}

/** For `catch`: a missing file gives undefined, and any other error goes on. */
export function ignoreMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error
  return undefined
}

/** "EACCES: permission denied", without the call and path that Node appends. */
function causeOf(error: unknown): string {
  return messageOf(error).replace(/^(E[A-Z]+: [^,]+),.*$/s, '$1')
}

export function readFailure(path: string, error: unknown): Failure {
  return error instanceof Failure ? error : failure('fileUnreadable', { path, cause: causeOf(error) })
}

export function writeFailure(path: string, error: unknown): Failure {
  if (error instanceof Failure) return error
  if (['ENOSPC', 'EDQUOT'].includes(errorCode(error))) return failure('diskFull', { path })
  // Windows gives the same codes for a file that is open elsewhere as for one that is forbidden.
  if (process.platform === 'win32' && ['EPERM', 'EBUSY'].includes(errorCode(error)))
    return failure('fileInUse', { path })
  return failure('fileUnwritable', { path, cause: causeOf(error) })
}

/** For `catch`: throws any error again as a failure to read, or to write, that path. */
export const cannotRead = (path: string) => (error: unknown) => Promise.reject(readFailure(path, error))
export const cannotWrite = (path: string) => (error: unknown) => Promise.reject(writeFailure(path, error))

/** For `catch`: handles one expected problem, and throws any other error again. */
export function onProblem<Value>(code: ProblemCode, handle: () => Value) {
  return (error: unknown) => {
    if (problemOf(error).code !== code) throw error
    return handle()
  }
}

/** For `catch`: adds the error to `problems`, and goes on with a value in its place. */
export function collectIn<Value>(problems: Problem[], instead: Value) {
  return (error: unknown) => {
    problems.push(problemOf(error))
    return instead
  }
}

const ABSENT_CODES = ['ENOENT', 'ENOTDIR', 'ELOOP', 'EINVAL', 'ENAMETOOLONG']

/** For `catch`: a missing path gives `instead`. Any other error is logged, and gives `instead` too. */
export function ifAbsent(): (error: unknown) => undefined
export function ifAbsent<Value>(instead: Value): (error: unknown) => Value
export function ifAbsent(instead?: unknown) {
  return (error: unknown) => {
    if (!ABSENT_CODES.includes(errorCode(error))) logFault('looking at a path', error)
    return instead
  }
}
