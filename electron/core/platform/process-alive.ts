import { errorCode } from './files/errors.ts'

/** Another user's process counts. Zero and below name groups, not processes. */
export function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}
